import os

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("tickets-frame").getOrCreate()

tickets = spark.range(1_200_000, numPartitions=16).select("id", F.concat(*[F.sha2((F.col("id") + n).cast("string"), 256) for n in range(4)]).alias("text"))
print(len(tickets.collect()))
spark.stop()
