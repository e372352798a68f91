#pragma once

#include "model/run/Run.h"

namespace headroom {

enum class Manager : quint8 { Unclear, Local, Standalone, Yarn, Kubernetes };
enum class Platform : quint8 { Plain, Databricks, Glue, EmrServerless };

namespace Key {
inline const QString Master = QStringLiteral("spark.master");
inline const QString ExecutorMemory = QStringLiteral("spark.executor.memory");
inline const QString ExecutorOverhead = QStringLiteral("spark.executor.memoryOverhead");
inline const QString ExecutorCores = QStringLiteral("spark.executor.cores");
inline const QString ExecutorOptions = QStringLiteral("spark.executor.extraJavaOptions");
inline const QString PythonMemory = QStringLiteral("spark.executor.pyspark.memory");
inline const QString DriverMemory = QStringLiteral("spark.driver.memory");
inline const QString DriverOverhead = QStringLiteral("spark.driver.memoryOverhead");
inline const QString DriverOptions = QStringLiteral("spark.driver.extraJavaOptions");
inline const QString MaxResultSize = QStringLiteral("spark.driver.maxResultSize");
inline const QString TaskCpus = QStringLiteral("spark.task.cpus");
inline const QString Fraction = QStringLiteral("spark.memory.fraction");
inline const QString StorageFraction = QStringLiteral("spark.memory.storageFraction");
inline const QString OffHeapEnabled = QStringLiteral("spark.memory.offHeap.enabled");
inline const QString OffHeapSize = QStringLiteral("spark.memory.offHeap.size");
inline const QString ShufflePartitions = QStringLiteral("spark.sql.shuffle.partitions");
inline const QString MaxPartitionBytes = QStringLiteral("spark.sql.files.maxPartitionBytes");
inline const QString Adaptive = QStringLiteral("spark.sql.adaptive.enabled");
inline const QString AdvisorySize = QStringLiteral("spark.sql.adaptive.advisoryPartitionSizeInBytes");
inline const QString Coalesce = QStringLiteral("spark.sql.adaptive.coalescePartitions.enabled");
inline const QString InitialPartitions = QStringLiteral("spark.sql.adaptive.coalescePartitions.initialPartitionNum");
inline const QString SkewJoin = QStringLiteral("spark.sql.adaptive.skewJoin.enabled");
inline const QString SkewThreshold = QStringLiteral("spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes");
inline const QString SkewFactor = QStringLiteral("spark.sql.adaptive.skewJoin.skewedPartitionFactor");
inline const QString ForceSkewJoin = QStringLiteral("spark.sql.adaptive.forceOptimizeSkewedJoin");
inline const QString BroadcastThreshold = QStringLiteral("spark.sql.autoBroadcastJoinThreshold");
inline const QString AdaptiveBroadcastThreshold = QStringLiteral("spark.sql.adaptive.autoBroadcastJoinThreshold");
inline const QString ArrowBatch = QStringLiteral("spark.sql.execution.arrow.maxRecordsPerBatch");
inline const QString ArrowToPandas = QStringLiteral("spark.sql.execution.arrow.pyspark.enabled");
inline const QString WindowBuffer = QStringLiteral("spark.sql.windowExec.buffer.in.memory.threshold");
inline const QString JoinBuffer = QStringLiteral("spark.sql.sortMergeJoinExec.buffer.in.memory.threshold");
inline const QString OldArrowToPandas = QStringLiteral("spark.sql.execution.arrow.enabled");
inline const QString StateStore = QStringLiteral("spark.sql.streaming.stateStore.providerClass");
inline const QString ConcurrentWriters = QStringLiteral("spark.sql.maxConcurrentOutputFileWriters");
inline const QString ParquetBatch = QStringLiteral("spark.sql.parquet.columnarReaderBatchSize");
inline const QString OrcBatch = QStringLiteral("spark.sql.orc.columnarReaderBatchSize");
inline const QString CacheBatch = QStringLiteral("spark.sql.inMemoryColumnarStorage.batchSize");
inline const QString KryoBuffer = QStringLiteral("spark.kryoserializer.buffer.max");
inline const QString Heartbeat = QStringLiteral("spark.executor.heartbeatInterval");
inline const QString Polling = QStringLiteral("spark.executor.metrics.pollingInterval");
inline const QString Serializer = QStringLiteral("spark.serializer");
} // namespace Key

// A size as Spark reads it: digits and an optional suffix, in powers of 1024. Unknown if Spark would reject it.
Bytes parseSize(QStringView text, Bytes unitOfBareNumber);
// As Spark accepts it, in whole mebibytes or gibibytes, rounded up.
QString sizeSetting(Bytes bytes);

// The settings in force, with Spark's defaults for this version, and where the application ran.
class Config
{
public:
    Config() = default;
    // For a stage, this includes the SQL settings that its job had changed, and its resource profile.
    explicit Config(const Run& run, qint32 stage = Unknown);
    Config with(const Settings& changes) const;

    Manager manager = Manager::Unclear;
    Platform platform = Platform::Plain;
    bool clusterMode = false;
    bool python = false;

    // True when the version is unknown.
    bool since(int major, int minor) const;
    // False where only text logs were read: an absent key may still have been set.
    bool isComplete() const { return m_complete; }
    const Settings& setKeys() const { return m_settings; }
    bool isSet(const QString& key) const { return m_settings.contains(key); }
    QString defaultOf(const QString& key) const;
    QString value(const QString& key) const { return m_settings.value(key, defaultOf(key)); }
    Bytes size(const QString& key) const;
    double number(const QString& key) const { return value(key).toDouble(); }
    bool flag(const QString& key) const { return value(key).compare(u"true", Qt::CaseInsensitive) == 0; }
    QString javaOptions(Process process) const;
    // The value of a size option such as -XX:MaxDirectMemorySize, or Unknown.
    Bytes javaSize(Process process, const QString& option) const;
    // The settings that size a process. In local mode the executor is the driver.
    const QString& heapKey(Process process) const;
    QString overheadKey(Process process) const;

    // The keys that bear on memory and have a default.
    static QStringList memoryKeys();

private:
    Settings m_settings;
    bool m_complete = true;
    int m_version = Unknown; // major * 100 + minor
};

} // namespace headroom
