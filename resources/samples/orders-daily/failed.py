"""Build each customer's order history for the support portal."""


from pyspark.sql import SparkSession, functions as F


spark = SparkSession.builder.appName("orders-daily").getOrCreate()
try:
    # Stand-in for the orders table.
    orders = spark.range(0, 360_000, 1, 12).selectExpr(
        "id AS order_id",
        "IF(id % 10 < 7, 0L, 1 + pmod(xxhash64(id), 20000)) AS customer_id",
        "repeat(sha2(cast(id AS string), 512), 8) AS details")



    history = orders.groupBy("customer_id").agg(F.collect_list("details").alias("orders"))
    history.write.format("noop").mode("overwrite").save()
finally:
    spark.stop()
