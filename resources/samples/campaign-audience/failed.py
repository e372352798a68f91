"""Exports the spring campaign's audience for the mailing house."""

import tempfile

from pyspark.sql import SparkSession, functions as F


spark = SparkSession.builder.appName("campaign-audience").getOrCreate()

contacts = spark.range(0, 60_000, 1, 20).select(
    F.col("id").alias("contact_id"),
    (F.col("id") % 6).alias("segment"),
    F.repeat(F.md5(F.col("id").cast("string")), 400).alias("letter"),
)
audience = contacts.where("segment != 0")

target = tempfile.mkdtemp(dir=".")

audience.toPandas().to_parquet(f"{target}/audience.parquet")
spark.stop()
