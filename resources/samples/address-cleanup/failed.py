"""Normalises customer postcodes."""

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("address-cleanup").getOrCreate()

@F.udf("int")
def district(postcode):
    return int(postcode[:2])

customers = spark.range(0, 40_000, 1, 4).select(
    F.col("id").alias("customer_id"),
    F.when(F.col("id") == 27_113, "SW1A 1AA").otherwise((F.col("id") + 10_000).cast("string")).alias("postcode"))


customers.groupBy(district("postcode").alias("district")).count().show()
spark.stop()
