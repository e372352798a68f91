"""Price incoming basket lines with the current price list."""


import pandas as pd
from pyspark.sql import SparkSession, functions as F


spark = SparkSession.builder.appName("basket-pricing").getOrCreate()
try:
    def price(lines, batch_id):
        # Stand-in for fetching the current price list from the pricing service.
        listed = pd.DataFrame({"sku": range(12_000), "cents": batch_id + 100,
                               "terms": [f"{batch_id}-{n:08}-" * 80 for n in range(12_000)]})
        prices = spark.createDataFrame(listed).cache()
        lines.join(prices.select("sku", "cents"), "sku").write.format("noop").mode("append").save()



    # Stand-in for the baskets topic.
    lines = (spark.readStream.format("rate-micro-batch").option("rowsPerBatch", 2_000)
             .option("numPartitions", 2).load().selectExpr("value AS line_id", "value % 12000 AS sku"))
    query = lines.writeStream.foreachBatch(price).option("checkpointLocation", "checkpoint").start()
    while query.isActive and (query.lastProgress or {"batchId": -1})["batchId"] < 24:
        query.awaitTermination(0.5)
    if query.exception():
        raise query.exception()
    query.stop()
finally:
    spark.stop()
