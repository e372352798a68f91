import os

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("tax-codes").getOrCreate()

codes = spark.range(4_000_000, numPartitions=8).select(F.concat(F.lit("C"), "id").alias("code"), F.repeat(F.md5(F.col("id").cast("string")), 3).alias("text"))
lines = spark.range(2_000_000, numPartitions=4).select(F.concat(F.lit("C"), F.col("id") * 2).alias("code"))
lines.join(F.broadcast(codes), "code").write.format("noop").mode("overwrite").save()
spark.stop()
