import os

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("sessions-match").getOrCreate()

users = spark.range(12_000_000, numPartitions=8).select((F.col("id") * 7).alias("user"), F.md5(F.col("id").cast("string")).alias("token"))
visits = spark.range(6_000_000, numPartitions=6).select((F.col("id") * 14).alias("user"))
visits.join(users.hint("shuffle_hash"), "user").write.format("noop").mode("overwrite").save()
spark.stop()
