import os

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("playlist-tracks").getOrCreate()

plays = spark.range(6_000_000, numPartitions=12).select(
    F.when(F.col("id") % 10 < 4, 0).otherwise(F.col("id") % 50_000).alias("playlist"),
    F.concat(F.sha2(F.col("id").cast("string"), 256), F.lit("/" + "track-" * 12)).alias("track"))
plays.groupBy("playlist").agg(F.collect_list("track").alias("tracks")).select("playlist", F.hash("tracks")).write.format("noop").mode("overwrite").save()
spark.stop()
