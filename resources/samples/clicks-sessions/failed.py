"""Count the day's clicks, then assemble the page trail of each visit."""


from pyspark import StorageLevel
from pyspark.sql import SparkSession, functions as F


spark = SparkSession.builder.appName("clicks-sessions").getOrCreate()
try:
    # Stand-in for the clicks table.
    clicks = spark.range(0, 210_000, 1, 14).selectExpr(
        "id AS click_id",
        "id % 120 AS visit_id",
        "repeat(sha2(cast(id AS string), 512), 16) AS context")
    clicks.persist(StorageLevel.MEMORY_AND_DISK_DESER)
    print("clicks:", clicks.count())

    trails = clicks.coalesce(2).groupBy("visit_id").agg(
        F.collect_list("context").alias("trail"))
    trails.write.format("noop").mode("overwrite").save()
finally:
    spark.stop()
