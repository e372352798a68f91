import os

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("route-stops").getOrCreate()

stops = spark.range(5_000_000, numPartitions=16).select((F.col("id") % 4).alias("depot"), F.struct("id", F.repeat(F.md5(F.col("id").cast("string")), 7).alias("note")).alias("stop"))
stops.groupBy("depot").agg(F.collect_list("stop").alias("stops")).select("depot", F.hash("stops")).write.format("noop").mode("overwrite").save()
spark.stop()
