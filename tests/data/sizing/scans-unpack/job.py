import os

from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.appName("scans-unpack").getOrCreate()

os.mkdir("scans")
for number in range(4):
    with open(f"scans/{number}.bin", "wb") as out:
        out.write(os.urandom(190_000_000))
spark.read.format("binaryFile").load(os.path.abspath("scans")).select(F.md5("content")).write.format("noop").mode("overwrite").save()
spark.stop()
