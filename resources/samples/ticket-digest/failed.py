"""Weekly digest of support tickets, by queue."""

from collections import Counter

from pyspark.sql import SparkSession, functions as F


spark = SparkSession.builder.appName("ticket-digest").getOrCreate()
tickets = spark.range(0, 48_000, 1, 24).select(
    F.col("id").alias("ticket_id"),
    (F.col("id") % 12).alias("queue"),
    F.expr("concat_ws(' ', transform(sequence(1, 60), i -> uuid()))").alias("body"),
)
print("tickets:", tickets.count())


volume = Counter()
for ticket in tickets.collect():
    volume[ticket.queue] += len(ticket.body)


print(sorted(volume.items()))
spark.stop()
