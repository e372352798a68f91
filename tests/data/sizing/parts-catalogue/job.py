import os

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("parts-catalogue").getOrCreate()

parts = spark.range(2_500_000, numPartitions=8).select(F.concat(F.lit("P-"), "id").alias("part"), F.repeat(F.md5(F.col("id").cast("string")), 5).alias("text"))
orders = spark.range(3_000_000, numPartitions=6).select(F.concat(F.lit("P-"), F.col("id") % 2_500_000).alias("part"))
orders.join(F.broadcast(parts), "part").write.format("noop").mode("overwrite").save()
spark.stop()
