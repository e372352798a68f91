import os

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("audit-extract").getOrCreate()

records = spark.range(400_000, numPartitions=20).select("id", F.repeat(F.md5(F.col("id").cast("string")), 150).alias("body"))
print(len(records.collect()))
spark.stop()
