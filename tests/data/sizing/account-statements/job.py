import os

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("account-statements").getOrCreate()

entries = spark.range(4_000_000, numPartitions=10).select(
    F.when(F.col("id") % 2 == 0, 7).otherwise(F.col("id") % 90_000).alias("account"), F.repeat(F.md5(F.col("id").cast("string")), 11).alias("memo"))
accounts = spark.range(90_000).select(F.col("id").alias("account"), F.lit("open").alias("state"))
accounts.join(entries, "account").write.format("noop").mode("overwrite").save()
spark.stop()
