import os

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("sku-prices").getOrCreate()

prices = spark.range(9_000_000, numPartitions=6).select((F.col("id") * 13).alias("sku"), F.rand(1).alias("price"), F.rand(2).alias("cost"))
sales = spark.range(2_000_000, numPartitions=4).select((F.col("id") * 39).alias("sku"))
sales.join(F.broadcast(prices), "sku").write.format("noop").mode("overwrite").save()
spark.stop()
