import os

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("stock-moves").getOrCreate()

stock = spark.range(5_000_000, numPartitions=10).select(F.concat(F.lit("S"), "id").alias("item"), F.repeat(F.md5(F.col("id").cast("string")), 16).alias("label"))
moves = spark.range(5_000_000, numPartitions=10).select(F.concat(F.lit("S"), "id").alias("item"), F.col("id").alias("move"))
moves.join(stock.hint("shuffle_hash"), "item").write.format("noop").mode("overwrite").save()
spark.stop()
