<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Commands</name>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>The rerun, or the last good run, to compare with.</source>
        <translation>用于对比的重跑或上次正常运行。</translation>
    </message>
    <message>
        <source>Replace hosts, users and paths with aliases.</source>
        <translation>用别名替换主机、用户和路径。</translation>
    </message>
    <message>
        <source>The screenshot&apos;s size (1440x900).</source>
        <translation>截图尺寸（1440x900）。</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light 或 dark。</translation>
    </message>
    <message>
        <source>Take the screenshot in presentation mode.</source>
        <translation>在演示模式下截图。</translation>
    </message>
    <message>
        <source>The scene to present, from 1.</source>
        <translation>要演示的场景，从 1 开始。</translation>
    </message>
    <message>
        <source>en, de, es or zh_CN.</source>
        <translation>en、de、es 或 zh_CN。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Finds out why an Apache Spark job ran out of memory.</source>
        <translation>查明 Apache Spark 作业内存溢出的原因。</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>Print the verdict, evidence and fixes.</source>
        <translation>输出结论、证据和修复方案。</translation>
    </message>
    <message>
        <source>Say whether the rerun cured the failure.</source>
        <translation>判断重跑是否解决了故障。</translation>
    </message>
    <message>
        <source>Write .html, .pdf, .md or a .headroom case file.</source>
        <translation>生成 .html、.pdf、.md 或 .headroom 案例文件。</translation>
    </message>
    <message>
        <source>Save the window as a .png.</source>
        <translation>将窗口保存为 .png。</translation>
    </message>
    <message>
        <source>PATH is a file, a folder, an archive, or - for standard input.
diagnose exits with 0 for no memory failure, 1 for one found or suspected, and 2 if nothing could be read.</source>
        <translation>PATH 可以是文件、文件夹或压缩包，- 表示标准输入。
diagnose 的退出码：0 表示无内存故障，1 表示发现或疑似内存故障，2 表示未能读取任何内容。</translation>
    </message>
    <message>
        <source>--language takes en, de, es or zh_CN.</source>
        <translation>--language 的取值为 en、de、es 或 zh_CN。</translation>
    </message>
    <message>
        <source>--%1 does not go with this command. See headroom --help.</source>
        <translation>--%1 不适用于此命令。请参阅 headroom --help。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. &quot;headroom diagnose PATH&quot; needs none.</source>
        <translation>没有可用于打开窗口的显示环境。“headroom diagnose PATH”无需显示环境。</translation>
    </message>
    <message>
        <source>%1 holds several applications. Give the files of one.</source>
        <translation>%1 包含多个应用。请只指定一个应用的文件。</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme 的取值为 light 或 dark。</translation>
    </message>
    <message>
        <source>Give at least one PATH. See headroom --help.</source>
        <translation>请至少指定一个 PATH。请参阅 headroom --help。</translation>
    </message>
    <message>
        <source>Give two paths: BEFORE and AFTER.</source>
        <translation>请指定两个路径：BEFORE 和 AFTER。</translation>
    </message>
    <message>
        <source>Give a PATH, and --out with a name that ends in .html, .pdf, .md or .headroom.</source>
        <translation>请指定 PATH，并用 --out 指定以 .html、.pdf、.md 或 .headroom 结尾的文件名。</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>未能保存 %1：%2</translation>
    </message>
    <message>
        <source>Give --out with a name that ends in .png.</source>
        <translation>请用 --out 指定以 .png 结尾的文件名。</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, from 960x600 to 8000x8000.</source>
        <translation>--size 的格式为 WIDTHxHEIGHT，范围从 960x600 到 8000x8000。</translation>
    </message>
    <message>
        <source>The result could not be written: %1</source>
        <translation>无法写出结果：%1</translation>
    </message>
    <message>
        <source>Print the history&apos;s jobs as CSV.</source>
        <translation>以 CSV 输出历史记录中的作业。</translation>
    </message>
    <message>
        <source>The history of this job alone.</source>
        <translation>仅显示此作业的历史记录。</translation>
    </message>
    <message>
        <source>Group runs into jobs, and say when each will run out.</source>
        <translation>将各次运行按作业分组，并预测各作业何时耗尽内存。</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>--json 和 --csv 只能指定一个。</translation>
    </message>
    <message>
        <source>These logs hold no job named %1.</source>
        <translation>这些日志中没有名为 %1 的作业。</translation>
    </message>
    <message>
        <source>The view to take the screenshot of: failure, log, memory, stages, plan, stream, tasks, executors, cache, settings, timeline, histogram, container, checklist or sizing.</source>
        <translation>要截图的视图：failure、log、memory、stages、plan、stream、tasks、executors、cache、settings、timeline、histogram、container、checklist 或 sizing。</translation>
    </message>
    <message>
        <source>--view takes the name of a view. See headroom --help.</source>
        <translation>--view 的取值为视图名称。请参阅 headroom --help。</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>The process that runs your program, plans the work and hands out tasks. Whatever you collect or broadcast must fit in its memory.</source>
        <translation>运行你的程序、规划工作并分发任务的进程。collect 或广播的所有数据都必须能放进它的内存。</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Executor</translation>
    </message>
    <message>
        <source>A Java process that runs tasks and keeps cached data. It runs several tasks at once, and they all share its heap.</source>
        <translation>运行任务并保存缓存数据的 Java 进程。它同时运行多个任务，这些任务共用它的堆。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>A set of tasks that run the same code, each on its own partition. A shuffle ends one stage and feeds the next.</source>
        <translation>一组运行相同代码的任务，各自处理一个分区。Shuffle 结束一个 Stage，并为下一个 Stage 提供数据。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>The work of one stage on one partition. On a cluster, Spark tries a failing task four times by default before it aborts the job.</source>
        <translation>一个 Stage 在一个分区上的工作。在集群上，Spark 默认对失败的任务共尝试四次，之后才中止作业。</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>The slice of data that one task processes. Whether a task fits in memory depends on its own slice, not on the size of the whole table.</source>
        <translation>一个任务处理的那份数据。任务的内存是否够用，取决于它自己的那份数据，而不是整张表的大小。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>The exchange of rows between stages that brings equal keys into one partition. Joins and groupings usually need one. One stage writes compressed files, and the next fetches them.</source>
        <translation>在 Stage 之间交换数据行，使相同的 key 进入同一分区。Join 和分组通常都需要 Shuffle。前一个 Stage 写出压缩文件，后一个 Stage 拉取这些文件。</translation>
    </message>
    <message>
        <source>Adaptive query execution (AQE)</source>
        <translation>自适应查询执行（AQE）</translation>
    </message>
    <message>
        <source>Spark revises a SQL plan between stages, using measured shuffle sizes. It can merge small partitions, change a join&apos;s strategy and split some skewed join partitions. It does not split an aggregate or a window.</source>
        <translation>Spark 根据实测的 Shuffle 大小，在 Stage 之间调整 SQL 计划。它可以合并小分区、改变 Join 策略，并拆分部分倾斜的 Join 分区，但不会拆分聚合或窗口。</translation>
    </message>
    <message>
        <source>Fetch failure</source>
        <translation>拉取失败</translation>
    </message>
    <message>
        <source>A task could not get shuffle data from an earlier stage. Usually the executor that held the data had already died, so look for that earlier loss.</source>
        <translation>任务无法获取上游 Stage 的 Shuffle 数据。通常是持有数据的 Executor 已经退出，所以应查找更早的那次 Executor 丢失。</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>The memory in which a Java process keeps its objects. Its size is fixed at start by spark.executor.memory or spark.driver.memory. When an object no longer fits, Java throws OutOfMemoryError.</source>
        <translation>Java 进程存放对象的内存。其大小在启动时由 spark.executor.memory 或 spark.driver.memory 确定。对象放不下时，Java 会抛出 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>Reserved memory</source>
        <translation>预留内存</translation>
    </message>
    <message>
        <source>A fixed 300 MiB that Spark subtracts from the heap before it sizes execution and storage memory. Nothing is really set aside: any object can use that space.</source>
        <translation>Spark 在计算执行内存和存储内存之前，从堆中固定扣除的 300 MiB。这部分空间并未真正隔离，任何对象都能使用。</translation>
    </message>
    <message>
        <source>Execution memory</source>
        <translation>执行内存</translation>
    </message>
    <message>
        <source>The part of the heap that Spark hands to sorts, joins and aggregations. It shares one region with storage and can evict cached blocks down to the protected amount. Most operators spill to disk when it runs short.</source>
        <translation>堆中由 Spark 分配给排序、Join 和聚合的部分。它与存储内存共用一个区域，可以驱逐缓存块，直到只剩受保护的部分。不足时，多数算子会溢写到磁盘。</translation>
    </message>
    <message>
        <source>Storage memory</source>
        <translation>存储内存</translation>
    </message>
    <message>
        <source>The part of the heap that holds cached and broadcast blocks. It may borrow free execution memory, but it never evicts a running task&apos;s data.</source>
        <translation>堆中存放缓存块和广播块的部分。它可以借用空闲的执行内存，但绝不会驱逐运行中任务的数据。</translation>
    </message>
    <message>
        <source>User memory</source>
        <translation>用户内存</translation>
    </message>
    <message>
        <source>The heap left after reserved, execution and storage memory. It is meant for your own objects, file buffers and lists being built. Spark neither tracks nor limits them, so they can fill the heap unnoticed.</source>
        <translation>堆中除去预留、执行和存储内存后剩下的部分，用于你自己的对象、文件缓冲区和正在构建的列表。Spark 既不跟踪也不限制它们，所以它们可能悄悄占满堆。</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Room in the container beyond the heap, for Java&apos;s own needs, network buffers and Python workers. The default is usually 10% of the heap, and at least 384 MiB. Only the container&apos;s total is enforced.</source>
        <translation>容器中堆以外的空间，用于 Java 自身开销、网络缓冲区和 Python Worker。默认值通常是堆的 10%，且至少 384 MiB。强制限制的只是容器总量。</translation>
    </message>
    <message>
        <source>Off-heap memory</source>
        <translation>堆外内存</translation>
    </message>
    <message>
        <source>An optional region outside the heap that Spark manages itself. When it is on, SQL sorts and hash tables take their pages from it alone, and cannot fall back on the heap.</source>
        <translation>由 Spark 自行管理的可选堆外区域。启用后，SQL 排序和哈希表只从这里申请内存页，不能退回使用堆。</translation>
    </message>
    <message>
        <source>Python memory</source>
        <translation>Python 内存</translation>
    </message>
    <message>
        <source>Python functions run in worker processes outside the heap, at least one for each running task. They count toward the container, and have no limit of their own unless spark.executor.pyspark.memory is set.</source>
        <translation>Python 函数在堆外的 Worker 进程中运行，每个运行中的任务至少对应一个。这些进程计入容器用量；除非设置 spark.executor.pyspark.memory，否则没有单独的上限。</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>The memory limit on an executor or driver together with its child processes. For an executor it is heap plus overhead, plus any off-heap and Python allowance. YARN and Kubernetes kill a container that passes it.</source>
        <translation>对 Executor 或 Driver 及其子进程的整体内存限制。对 Executor 而言，它等于堆加 Overhead，再加上堆外内存和 Python 配额（如有）。YARN 和 Kubernetes 会杀掉超限的容器。</translation>
    </message>
    <message>
        <source>A task&apos;s share</source>
        <translation>单任务份额</translation>
    </message>
    <message>
        <source>The most execution memory one task can get: the pool divided by the tasks using it. A lone task may take it all; with four running, each gets at most a quarter.</source>
        <translation>一个任务最多能获得的执行内存：内存池除以使用它的任务数。只有一个任务时可以独占；四个任务同时运行时，每个最多获得四分之一。</translation>
    </message>
    <message>
        <source>Peak heap</source>
        <translation>堆峰值</translation>
    </message>
    <message>
        <source>The highest heap use that was sampled. It includes garbage not yet collected, so a high peak alone proves little. Zero means that no sample was taken.</source>
        <translation>采样到的最高堆用量。其中包含尚未回收的垃圾，所以单凭峰值高说明不了什么。零表示没有采样。</translation>
    </message>
    <message>
        <source>Peak execution memory</source>
        <translation>执行内存峰值</translation>
    </message>
    <message>
        <source>The most memory that Spark was seen to grant to sorts, joins and aggregations. Objects that Spark does not track are left out, so the heap can fill while this stays low.</source>
        <translation>观测到的 Spark 分配给排序、Join 和聚合的最大内存量。不含 Spark 未跟踪的对象，所以即使该值很低，堆也可能被占满。</translation>
    </message>
    <message>
        <source>Peak storage memory</source>
        <translation>存储内存峰值</translation>
    </message>
    <message>
        <source>The most memory seen in use for cached and broadcast blocks. Different peaks happen at different moments, so do not add this to the others.</source>
        <translation>观测到的缓存块和广播块的最大内存用量。各项峰值出现在不同时刻，不要将它与其他峰值相加。</translation>
    </message>
    <message>
        <source>Peak resident memory (RSS)</source>
        <translation>常驻内存（RSS）峰值</translation>
    </message>
    <message>
        <source>The most physical memory that the Java or Python processes were seen to hold. A container limit applies to their sum. The last sample before a kill can be well below the true peak.</source>
        <translation>观测到的 Java 或 Python 进程占用的最大物理内存。容器上限针对的是两者之和。进程被杀前的最后一次采样可能远低于真实峰值。</translation>
    </message>
    <message>
        <source>Task input</source>
        <translation>任务输入</translation>
    </message>
    <message>
        <source>The bytes a task read from files and from the shuffle. They are usually compressed, so the same rows can take many times more room in memory.</source>
        <translation>任务从文件和 Shuffle 读取的字节数。这些数据通常经过压缩，同样的行在内存中可能要大许多倍。</translation>
    </message>
    <message>
        <source>Records read</source>
        <translation>读取记录数</translation>
    </message>
    <message>
        <source>The number of rows a task read. After a partial aggregation one record can hold a huge list, so check the bytes as well.</source>
        <translation>任务读取的行数。部分聚合之后，一条记录可能包含一个巨大的列表，所以还要看字节数。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>How long a task ran. One slow task among quick ones suggests skew, though a slow host or garbage collection can look the same.</source>
        <translation>任务运行的时长。众多快任务中出现一个慢任务，往往意味着数据倾斜，但主机慢或垃圾回收也会有同样的表现。</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>溢写</translation>
    </message>
    <message>
        <source>Data that a task moved to disk because its execution memory ran short. Spilling is slow but normal: it is how Spark avoids running out.</source>
        <translation>任务因执行内存不足而移到磁盘的数据。溢写虽慢，却是正常现象：Spark 正是靠它避免内存耗尽。</translation>
    </message>
    <message>
        <source>Task peak memory</source>
        <translation>任务内存峰值</translation>
    </message>
    <message>
        <source>The most execution memory that Spark recorded for a task&apos;s sorts, joins and aggregations. It leaves out your own objects and Python.</source>
        <translation>Spark 为一个任务的排序、Join 和聚合记录的最大执行内存。不含你自己的对象和 Python。</translation>
    </message>
    <message>
        <source>Garbage collection (GC) time</source>
        <translation>垃圾回收（GC）时间</translation>
    </message>
    <message>
        <source>Time that Java spent freeing memory while the task ran. Tasks in one executor share the same pauses. A large part of the run time suggests a nearly full heap.</source>
        <translation>任务运行期间 Java 用于释放内存的时间。同一 Executor 中的任务会经历相同的停顿。若它占运行时间的比例很大，说明堆可能快满了。</translation>
    </message>
    <message>
        <source>Result size</source>
        <translation>结果大小</translation>
    </message>
    <message>
        <source>The bytes a task sent back to the driver. Collected rows travel compressed and can grow a hundredfold when the driver unpacks them.</source>
        <translation>任务返回给 Driver 的字节数。收集的行以压缩形式传输，在 Driver 上解压后可能膨胀上百倍。</translation>
    </message>
    <message>
        <source>Shuffle write</source>
        <translation>Shuffle 写入</translation>
    </message>
    <message>
        <source>The compressed bytes a task wrote for the next stage. The total tells you how much that stage must read, even if none of its tasks finishes.</source>
        <translation>任务为下一个 Stage 写出的压缩字节数。即使下一个 Stage 没有任何任务完成，也能从总量得知它要读取多少数据。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>The middle value: half the tasks lie below it and half above. One huge task hardly moves it, so it shows what is typical.</source>
        <translation>位于正中间的值：一半任务低于它，一半高于它。个别巨大的任务几乎不影响它，所以它能反映典型水平。</translation>
    </message>
    <message>
        <source>95th percentile (p95)</source>
        <translation>第 95 百分位数（p95）</translation>
    </message>
    <message>
        <source>The value that 95% of the tasks do not exceed. A maximum far above it means that only a few tasks are unusual.</source>
        <translation>95% 的任务都不超过的值。若最大值远高于它，说明只有少数任务异常。</translation>
    </message>
    <message>
        <source>Target band</source>
        <translation>目标区间</translation>
    </message>
    <message>
        <source>128 to 200 MiB of input for each task: a rule of thumb, not a limit. Aim lower when the heap is small or the rows grow a lot in memory.</source>
        <translation>每个任务 128 到 200 MiB 的输入：这是经验值，不是硬性限制。堆较小或数据在内存中膨胀较多时，应取更低的值。</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>推算</translation>
    </message>
    <message>
        <source>Worked out from other figures, not measured. A task that died often leaves no metrics; its input is then what the earlier stages wrote, less what the other tasks read.</source>
        <translation>由其他数据算出，而非实测。异常终止的任务往往没有留下指标；此时它的输入等于上游 Stage 的写入量减去其他任务的读取量。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Driver heap</source>
        <translation>Driver 堆</translation>
    </message>
    <message>
        <source>The driver&apos;s Java heap ran out, often while collecting rows or building a broadcast table. Every task may still have succeeded. Larger executors cannot help.</source>
        <translation>Driver 的 Java 堆耗尽，常发生在收集数据或构建广播表时。此时所有任务仍可能都已成功。加大 Executor 没有用。</translation>
    </message>
    <message>
        <source>Result size limit</source>
        <translation>结果大小上限</translation>
    </message>
    <message>
        <source>The results of a stage&apos;s tasks added up to more than spark.driver.maxResultSize. Spark stopped the job to protect the driver; no memory had run out.</source>
        <translation>一个 Stage 中各任务的结果总量超过了 spark.driver.maxResultSize。Spark 为保护 Driver 而中止了作业；内存并未耗尽。</translation>
    </message>
    <message>
        <source>Broadcast limit</source>
        <translation>广播上限</translation>
    </message>
    <message>
        <source>A broadcast table passed Spark&apos;s cap of 8 GiB, or its cap on rows, at most 512 million. More memory does not lift either. Change the join.</source>
        <translation>广播表超过了 Spark 的 8 GiB 上限或行数上限（最多 5.12 亿行）。增加内存无法提高这两个上限。请改变 Join 方式。</translation>
    </message>
    <message>
        <source>Driver container</source>
        <translation>Driver 容器</translation>
    </message>
    <message>
        <source>The driver and its Python process together passed their memory limit and were killed from outside. The logs often just stop.</source>
        <translation>Driver 及其 Python 进程合计超出内存上限，被外部杀掉。日志往往戛然而止。</translation>
    </message>
    <message>
        <source>Driver native memory</source>
        <translation>Driver 本地内存</translation>
    </message>
    <message>
        <source>The driver ran out of something outside its heap: direct buffers, Metaspace for classes, or threads. The error message names which.</source>
        <translation>Driver 耗尽了堆以外的某种资源：直接缓冲区、存放类的 Metaspace 或线程。错误消息会指明是哪一种。</translation>
    </message>
    <message>
        <source>Executor heap</source>
        <translation>Executor 堆</translation>
    </message>
    <message>
        <source>A task could not get heap memory: either Java&apos;s heap was full, or the task&apos;s share of execution memory ran out. In local mode, tasks use the driver&apos;s heap.</source>
        <translation>任务申请不到堆内存：要么 Java 堆已满，要么该任务的执行内存份额已用完。在 local 模式下，任务使用 Driver 的堆。</translation>
    </message>
    <message>
        <source>Executor container</source>
        <translation>Executor 容器</translation>
    </message>
    <message>
        <source>An executor and its Python workers together passed their memory limit and were killed from outside. Java throws no error, and the heap may be nearly empty.</source>
        <translation>Executor 及其 Python Worker 合计超出内存上限，被外部杀掉。Java 不会抛出错误，堆甚至可能几乎是空的。</translation>
    </message>
    <message>
        <source>Executor native memory</source>
        <translation>Executor 本地内存</translation>
    </message>
    <message>
        <source>An executor ran out of something outside its heap: direct buffers, Metaspace for classes, or threads. The error message names which.</source>
        <translation>Executor 耗尽了堆以外的某种资源：直接缓冲区、存放类的 Metaspace 或线程。错误消息会指明是哪一种。</translation>
    </message>
    <message>
        <source>Python worker</source>
        <translation>Python Worker</translation>
    </message>
    <message>
        <source>A Python process running your function could not allocate memory, typically at the limit set by spark.executor.pyspark.memory. A larger Java heap cannot help.</source>
        <translation>运行你的函数的 Python 进程无法分配内存，通常是达到了 spark.executor.pyspark.memory 设定的上限。加大 Java 堆没有用。</translation>
    </message>
    <message>
        <source>No memory failure</source>
        <translation>无内存故障</translation>
    </message>
    <message>
        <source>These logs show no memory limit being crossed. If the job failed, look at its first error for another reason.</source>
        <translation>这些日志未显示超出任何内存上限。如果作业失败了，请从第一个错误中查找其他原因。</translation>
    </message>
    <message>
        <source>Unknown limit</source>
        <translation>上限不明</translation>
    </message>
    <message>
        <source>The failure may be about memory, but these logs cannot tell. The log of the process that died usually settles it.</source>
        <translation>故障可能与内存有关，但仅凭这些日志无法判断。异常退出的那个进程的日志通常能给出答案。</translation>
    </message>
    <message>
        <source>Too much collected</source>
        <translation>收集的数据过多</translation>
    </message>
    <message>
        <source>An action such as collect() or toPandas() brought too many rows to the driver. Write them out from the executors, or aggregate or limit them first.</source>
        <translation>collect() 或 toPandas() 等 Action 把过多的行拉到了 Driver。请由 Executor 直接写出，或先聚合、限制行数。</translation>
    </message>
    <message>
        <source>Broadcast too large</source>
        <translation>广播过大</translation>
    </message>
    <message>
        <source>A table sent whole to every executor did not fit. The driver builds it on its heap, and each executor keeps a copy. It can be far larger there than on disk.</source>
        <translation>要完整发送给每个 Executor 的表放不进内存。Driver 在自己的堆上构建它，每个 Executor 各存一份。它在内存中可能比在磁盘上大得多。</translation>
    </message>
    <message>
        <source>Driver bookkeeping</source>
        <translation>Driver 元数据</translation>
    </message>
    <message>
        <source>The driver filled up with what it keeps about the work: very many tasks or files, a long plan or lineage, large closures or growing accumulators.</source>
        <translation>Driver 被它维护的作业信息占满：海量任务或文件、过长的计划或血缘、很大的闭包，或不断增长的累加器。</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>数据倾斜</translation>
    </message>
    <message>
        <source>A few partitions hold far more than the rest, usually because one key is very common. Their tasks fail again and again while the others finish.</source>
        <translation>少数分区的数据远多于其他分区，通常是因为某个 key 特别常见。这些分区的任务反复失败，其他任务却能完成。</translation>
    </message>
    <message>
        <source>Partitions too large</source>
        <translation>分区过大</translation>
    </message>
    <message>
        <source>The rows are ordinary and evenly spread, but there are too many in every partition. More partitions give each task less to hold.</source>
        <translation>数据行本身正常，分布也均匀，但每个分区的行数都太多。增加分区可以减少每个任务持有的数据。</translation>
    </message>
    <message>
        <source>Huge groups</source>
        <translation>超大分组</translation>
    </message>
    <message>
        <source>An operation such as collect_list or groupByKey gathers each key&apos;s rows into one enormous value. More partitions cannot split a group, so the code must change.</source>
        <translation>collect_list 或 groupByKey 等操作把每个 key 的所有行汇成一个巨大的值。增加分区无法拆开一个分组，所以必须修改代码。</translation>
    </message>
    <message>
        <source>Rows multiplied</source>
        <translation>行数膨胀</translation>
    </message>
    <message>
        <source>An operation such as explode turns each row into very many. A task&apos;s input looks small while the data it makes does not fit.</source>
        <translation>explode 等操作把每一行变成非常多的行。任务的输入看起来很小，生成的数据却放不下。</translation>
    </message>
    <message>
        <source>Cache crowds the heap</source>
        <translation>缓存挤占堆</translation>
    </message>
    <message>
        <source>Cached data left too little heap for the tasks. Spark evicts blocks for memory that it tracks, but not for other objects, such as a list being built.</source>
        <translation>缓存数据留给任务的堆太少。Spark 会为它跟踪的内存驱逐缓存块，但不会为其他对象（如正在构建的列表）这样做。</translation>
    </message>
    <message>
        <source>Too many tasks at once</source>
        <translation>并发任务过多</translation>
    </message>
    <message>
        <source>Each task would fit alone, but too many run together in one heap. Different partitions fail at the same moment, and some may pass on a retry.</source>
        <translation>每个任务单独运行都放得下，但同一个堆中同时运行的任务太多。不同分区在同一时刻失败，有些重试后可能成功。</translation>
    </message>
    <message>
        <source>Python needs too much</source>
        <translation>Python 占用过多</translation>
    </message>
    <message>
        <source>Python code held more than its worker or the container allows. That memory lies outside the Java heap, where Spark cannot spill it.</source>
        <translation>Python 代码占用的内存超出了 Worker 或容器的限额。这部分内存在 Java 堆之外，Spark 无法将其溢写。</translation>
    </message>
    <message>
        <source>Overhead too small</source>
        <translation>Overhead 过小</translation>
    </message>
    <message>
        <source>Memory outside the heap outgrew the room left for it in the container, and nothing in the logs points to a more exact reason.</source>
        <translation>堆以外的内存超出了容器为它留出的空间，且日志中没有线索指向更具体的原因。</translation>
    </message>
    <message>
        <source>Too little memory</source>
        <translation>内存过小</translation>
    </message>
    <message>
        <source>The work is ordinary and evenly spread, and the memory setting is too small for it. This is the answer only once the other causes are ruled out.</source>
        <translation>工作负载正常且分布均匀，只是内存配置太小。只有排除其他原因后，才能下此结论。</translation>
    </message>
    <message>
        <source>Unknown cause</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>The logs do not show why the data did not fit. An event log with task metrics gives the most to go on.</source>
        <translation>日志未显示数据为什么放不下。带有任务指标的事件日志能提供最多线索。</translation>
    </message>
    <message>
        <source>Exit code 1</source>
        <translation>退出码 1</translation>
    </message>
    <message>
        <source>A general error, such as an uncaught exception or a failed start. It says nothing about memory; read the log of the process.</source>
        <translation>一般性错误，如未捕获的异常或启动失败。它不能说明内存情况；请查看该进程的日志。</translation>
    </message>
    <message>
        <source>Exit code 3</source>
        <translation>退出码 3</translation>
    </message>
    <message>
        <source>Java exits with 3 at its first OutOfMemoryError when -XX:+ExitOnOutOfMemoryError is set. Spark also uses 3 for a path that was not found, so check the Java options.</source>
        <translation>设置 -XX:+ExitOnOutOfMemoryError 后，Java 首次遇到 OutOfMemoryError 就以 3 退出。Spark 也用 3 表示找不到路径，所以请检查 Java 选项。</translation>
    </message>
    <message>
        <source>Exit code 11</source>
        <translation>退出码 11</translation>
    </message>
    <message>
        <source>The application master on YARN gave up after too many executors failed. This is a consequence: find the first executor that was lost.</source>
        <translation>失败的 Executor 过多，YARN 上的 ApplicationMaster 放弃了运行。这只是后果：请找出第一个丢失的 Executor。</translation>
    </message>
    <message>
        <source>Exit code 13</source>
        <translation>退出码 13</translation>
    </message>
    <message>
        <source>The application master on YARN never saw the Spark context start. The driver&apos;s log gives the reason, which need not be memory.</source>
        <translation>YARN 上的 ApplicationMaster 始终没有等到 SparkContext 启动。原因见 Driver 日志，不一定是内存问题。</translation>
    </message>
    <message>
        <source>Exit code 50</source>
        <translation>退出码 50</translation>
    </message>
    <message>
        <source>An uncaught exception ended the process. Read its log: Spark 3.5 also exits with 50 when another exception wraps an OutOfMemoryError.</source>
        <translation>未捕获的异常终止了进程。请查看其日志：当 OutOfMemoryError 被其他异常包装时，Spark 3.5 也会以 50 退出。</translation>
    </message>
    <message>
        <source>Exit code 52</source>
        <translation>退出码 52</translation>
    </message>
    <message>
        <source>An uncaught OutOfMemoryError ended the Java process. Usually the heap ran out; the process&apos;s own log names the kind of memory.</source>
        <translation>未捕获的 OutOfMemoryError 终止了 Java 进程。通常是堆耗尽；该进程自己的日志会指明是哪种内存。</translation>
    </message>
    <message>
        <source>Exit code 56</source>
        <translation>退出码 56</translation>
    </message>
    <message>
        <source>The executor quit after 60 heartbeats to the driver failed. Look at the driver, which may have been stalled or dead.</source>
        <translation>Executor 向 Driver 发送心跳失败 60 次后退出。请检查 Driver，它可能已卡住或退出。</translation>
    </message>
    <message>
        <source>Exit code 134</source>
        <translation>退出码 134</translation>
    </message>
    <message>
        <source>Java crashed (SIGABRT). Blame memory only if the output also reports insufficient memory for the Java runtime, or an OutOfMemoryError.</source>
        <translation>Java 崩溃（SIGABRT）。只有输出中同时报告了 Java 运行时内存不足或 OutOfMemoryError，才能归因于内存。</translation>
    </message>
    <message>
        <source>Exit code 137</source>
        <translation>退出码 137</translation>
    </message>
    <message>
        <source>The process was killed with SIGKILL. A container limit or the kernel may have done it, but so may a forced stop or a kill -9 hook after a heap error.</source>
        <translation>进程被 SIGKILL 杀掉。可能是容器超限或内核所为，也可能是强制停止，或堆错误触发了 kill -9 钩子。</translation>
    </message>
    <message>
        <source>Exit code 143</source>
        <translation>退出码 143</translation>
    </message>
    <message>
        <source>The process was asked to stop with SIGTERM. That is normal at shutdown or scale-down. On YARN it can also follow a heap error, so check the executor&apos;s stdout.</source>
        <translation>进程收到 SIGTERM，被要求停止。这在关闭或缩容时是正常的。在 YARN 上，堆错误之后也可能出现，所以请检查 Executor 的 stdout。</translation>
    </message>
    <message>
        <source>Exit status -100</source>
        <translation>退出状态 -100</translation>
    </message>
    <message>
        <source>YARN aborted the container because its node was lost or the container was released. This is not a memory failure.</source>
        <translation>由于节点丢失或容器被释放，YARN 中止了该容器。这不是内存故障。</translation>
    </message>
    <message>
        <source>Exit status -102</source>
        <translation>退出状态 -102</translation>
    </message>
    <message>
        <source>YARN preempted the container to give its resources to other work. This is not a memory failure.</source>
        <translation>YARN 抢占了该容器，把资源让给其他工作。这不是内存故障。</translation>
    </message>
    <message>
        <source>Exit status -103</source>
        <translation>退出状态 -103</translation>
    </message>
    <message>
        <source>YARN killed the container for passing its virtual memory limit, by default 2.1 times the physical one. That counts address space, not RAM in use.</source>
        <translation>容器超出虚拟内存上限（默认为物理内存上限的 2.1 倍），被 YARN 杀掉。该上限统计的是地址空间，而非实际使用的物理内存。</translation>
    </message>
    <message>
        <source>Exit status -104</source>
        <translation>退出状态 -104</translation>
    </message>
    <message>
        <source>YARN killed the container for passing its physical memory limit. This proves that the total was too large, but not which part grew.</source>
        <translation>容器超出物理内存上限，被 YARN 杀掉。这能证明总量过大，但不能说明是哪一部分增长了。</translation>
    </message>
    <message>
        <source>The heap of each executor, 1g by default. Always give a unit, as in 4g. It does nothing in local mode, where tasks use the driver&apos;s heap.</source>
        <translation>每个 Executor 的堆，默认 1g。务必带上单位，如 4g。在 local 模式下无效，因为任务使用 Driver 的堆。</translation>
    </message>
    <message>
        <source>The driver&apos;s heap, 1g by default. Give it to spark-submit: set in the code of a submitted job, it is logged but comes too late to apply.</source>
        <translation>Driver 的堆，默认 1g。请通过 spark-submit 指定：若在已提交作业的代码中设置，虽会记入日志，却已来不及生效。</translation>
    </message>
    <message>
        <source>Room in each executor&apos;s container beyond the heap. When set, it replaces the factor and the 384 MiB minimum, even if it is smaller. A bare number means MiB.</source>
        <translation>每个 Executor 容器中堆以外的空间。一旦设置，就会取代比例系数和 384 MiB 的下限，即使它更小。不带单位的数字表示 MiB。</translation>
    </message>
    <message>
        <source>Room in the driver&apos;s container beyond the heap, which its Python process also uses. Spark applies it only in cluster mode.</source>
        <translation>Driver 容器中堆以外的空间，其 Python 进程也使用这部分空间。仅在 cluster 模式下生效。</translation>
    </message>
    <message>
        <source>The executor&apos;s overhead as a part of its heap, used when no exact overhead is set (Spark 3.3 and later). The default is 0.1, or 0.4 for Python and R jobs on Kubernetes in cluster mode.</source>
        <translation>Executor 的 Overhead 相对于堆的比例，在未设置具体 Overhead 时使用（Spark 3.3 及以上）。默认 0.1；Kubernetes cluster 模式下的 Python 和 R 作业为 0.4。</translation>
    </message>
    <message>
        <source>The driver&apos;s overhead as a part of its heap, in cluster mode when no exact overhead is set (Spark 3.3 and later). The default is 0.1, or 0.4 for Python and R jobs on Kubernetes.</source>
        <translation>Driver 的 Overhead 相对于堆的比例，在 cluster 模式下且未设置具体 Overhead 时使用（Spark 3.3 及以上）。默认 0.1；Kubernetes 上的 Python 和 R 作业为 0.4。</translation>
    </message>
    <message>
        <source>The cores of each executor, which decide how many tasks share its heap. The default is 1 on YARN and Kubernetes, and all of the worker&apos;s cores on a standalone cluster.</source>
        <translation>每个 Executor 的核数，决定有多少任务共用它的堆。在 YARN 和 Kubernetes 上默认为 1，在 Standalone 集群上默认为 Worker 的全部核数。</translation>
    </message>
    <message>
        <source>The cores that each task claims, 1 by default. Raising it to 2 halves the number of tasks that run together in a heap.</source>
        <translation>每个任务占用的核数，默认 1。调到 2 可使同一个堆中的并发任务数减半。</translation>
    </message>
    <message>
        <source>The part of the heap, less 300 MiB, that execution and storage share; 0.6 by default. Raising it leaves less room for objects that Spark does not track.</source>
        <translation>堆减去 300 MiB 后，由执行内存和存储内存共用的比例，默认 0.6。调高会压缩 Spark 未跟踪对象的空间。</translation>
    </message>
    <message>
        <source>The part of the shared region in which cached blocks are safe from eviction by execution; 0.5 by default. It is a floor, not a cap: the cache may grow past it.</source>
        <translation>共用区域中缓存块不会被执行内存驱逐的比例，默认 0.5。这是保底值而非上限：缓存可以超过它。</translation>
    </message>
    <message>
        <source>Turns on Spark&apos;s off-heap region; false by default. SQL sorts and hash tables then use only that region, so spark.memory.offHeap.size must be large enough for them.</source>
        <translation>启用 Spark 的堆外区域，默认 false。启用后 SQL 排序和哈希表只使用该区域，所以 spark.memory.offHeap.size 必须足够大。</translation>
    </message>
    <message>
        <source>The size of the off-heap region when it is enabled. Current Spark versions add it to the executor&apos;s container. A bare number means bytes, so give a unit.</source>
        <translation>堆外区域启用时的大小。当前的 Spark 版本会把它加到 Executor 的容器中。不带单位的数字表示字节，所以请带上单位。</translation>
    </message>
    <message>
        <source>An allowance for an executor&apos;s Python workers, unset by default. It is divided by the executor&apos;s cores and limits each worker&apos;s address space. On YARN, and Kubernetes in cluster mode, it also enlarges the container.</source>
        <translation>Executor 上 Python Worker 的配额，默认不设置。它按 Executor 的核数均分，限制每个 Worker 的地址空间。在 YARN 上以及 Kubernetes 的 cluster 模式下，它还会增大容器。</translation>
    </message>
    <message>
        <source>The most that one stage&apos;s tasks may send to the driver, counted as serialized bytes; 1g by default. A value of 0 removes the guard and adds no memory.</source>
        <translation>一个 Stage 的所有任务最多可向 Driver 发送的数据量，按序列化后的字节计，默认 1g。设为 0 只会取消保护，不会增加内存。</translation>
    </message>
    <message>
        <source>The number of partitions after a DataFrame or SQL shuffle, 200 by default. It does not affect file scans or RDD code, and AQE may merge the partitions again.</source>
        <translation>DataFrame 或 SQL Shuffle 之后的分区数，默认 200。它不影响文件扫描和 RDD 代码，而且 AQE 可能再次合并这些分区。</translation>
    </message>
    <message>
        <source>The number of partitions for RDD shuffles and parallelize when the code gives none. DataFrame shuffles use spark.sql.shuffle.partitions instead.</source>
        <translation>代码未指定时，RDD Shuffle 和 parallelize 使用的分区数。DataFrame 的 Shuffle 使用的是 spark.sql.shuffle.partitions。</translation>
    </message>
    <message>
        <source>The most bytes on disk that Spark aims to give one scan task, 128 MiB by default. It cannot split a gzip file or a Parquet row group.</source>
        <translation>Spark 计划分给单个扫描任务的最大磁盘字节数，默认 128 MiB。它无法拆分 gzip 文件或 Parquet 行组。</translation>
    </message>
    <message>
        <source>Turns on adaptive query execution (AQE), the default in current Spark versions. Merging small partitions and splitting skewed joins both depend on it.</source>
        <translation>启用自适应查询执行（AQE），当前的 Spark 版本默认启用。合并小分区和拆分倾斜 Join 都依赖它。</translation>
    </message>
    <message>
        <source>The compressed size that AQE aims for when it merges or splits shuffle partitions, 64 MiB by default. Lower it to keep tasks small.</source>
        <translation>AQE 合并或拆分 Shuffle 分区时的目标大小（压缩后），默认 64 MiB。调低可使任务保持较小。</translation>
    </message>
    <message>
        <source>Lets AQE merge small neighbouring shuffle partitions; true by default. This can undo a rise in spark.sql.shuffle.partitions.</source>
        <translation>允许 AQE 合并相邻的小 Shuffle 分区，默认 true。这可能抵消调高 spark.sql.shuffle.partitions 的效果。</translation>
    </message>
    <message>
        <source>The number of shuffle partitions before AQE merges them. It is unset by default; when set, it takes the place of spark.sql.shuffle.partitions.</source>
        <translation>AQE 合并之前的 Shuffle 分区数。默认不设置；设置后将取代 spark.sql.shuffle.partitions。</translation>
    </message>
    <message>
        <source>Lets AQE split an oversized partition of a shuffled join; true by default. It never splits a full outer join, an aggregate or a window.</source>
        <translation>允许 AQE 拆分 Shuffle Join 中过大的分区，默认 true。它不会拆分全外连接、聚合或窗口。</translation>
    </message>
    <message>
        <source>How many times the median a join partition must exceed before AQE splits it; 5 by default. The partition must pass the size threshold too.</source>
        <translation>Join 分区须超过中位数的多少倍，AQE 才会拆分它，默认 5。该分区还必须超过大小阈值。</translation>
    </message>
    <message>
        <source>The compressed size that a join partition must exceed before AQE splits it; 256 MiB by default. A smaller partition can still overflow a heap once unpacked.</source>
        <translation>Join 分区压缩后须超过多大，AQE 才会拆分它，默认 256 MiB。低于此值的分区解压后仍可能撑爆堆。</translation>
    </message>
    <message>
        <source>Lets AQE split a skewed join even when that costs an extra shuffle (Spark 3.3 and later). The default is false.</source>
        <translation>即使需要额外一次 Shuffle，也允许 AQE 拆分倾斜 Join（Spark 3.3 及以上）。默认 false。</translation>
    </message>
    <message>
        <source>The measured shuffle size up to which AQE switches a join to a broadcast (Spark 3.2 and later). By default it follows spark.sql.autoBroadcastJoinThreshold.</source>
        <translation>实测 Shuffle 大小不超过此值时，AQE 会改用广播 Join（Spark 3.2 及以上）。默认与 spark.sql.autoBroadcastJoinThreshold 相同。</translation>
    </message>
    <message>
        <source>Spark broadcasts a join side whose estimated size is within this, 10 MiB by default. The real size can be far larger. A value of -1 turns this off, but a broadcast hint still applies.</source>
        <translation>Join 一侧的估算大小不超过此值时，Spark 会广播它，默认 10 MiB。实际大小可能大得多。设为 -1 可关闭此功能，但广播 Hint 仍然生效。</translation>
    </message>
    <message>
        <source>Makes toPandas() move data in Arrow&apos;s column format, which needs less of the driver&apos;s heap. The whole result must still fit in the driver&apos;s Python process.</source>
        <translation>让 toPandas() 以 Arrow 列式格式传输数据，从而少占 Driver 的堆。完整结果仍须能放进 Driver 的 Python 进程。</translation>
    </message>
    <message>
        <source>The most rows in one Arrow batch sent to Python, 10,000 by default. Lower it for wide rows. It does not limit a grouped applyInPandas, which loads a whole group.</source>
        <translation>发给 Python 的单个 Arrow 批次的最大行数，默认 10,000。行很宽时请调低。它不限制分组的 applyInPandas，后者会加载整个分组。</translation>
    </message>
    <message>
        <source>The most bytes in one Arrow batch sent to Python (Spark 4.0 and later). It does not limit a grouped applyInPandas, which loads a whole group.</source>
        <translation>发给 Python 的单个 Arrow 批次的最大字节数（Spark 4.0 及以上）。它不限制分组的 applyInPandas，后者会加载整个分组。</translation>
    </message>
    <message>
        <source>How many rows of one window partition Spark keeps in a plain list before it moves them to a buffer that can spill; 4096 by default. Lower it for very wide rows.</source>
        <translation>一个窗口分区在普通列表中最多保留多少行，超过后 Spark 会将其移入可溢写的缓冲区，默认 4096。行非常宽时请调低。</translation>
    </message>
    <message>
        <source>The largest buffer that Kryo may use to serialize one object; 64m by default, and it must stay under 2048m. Passing it is a buffer overflow, not a lack of memory.</source>
        <translation>Kryo 序列化单个对象时可用的最大缓冲区，默认 64m，且必须小于 2048m。超过它属于缓冲区溢出，而不是内存不足。</translation>
    </message>
    <message>
        <source>Writes each executor&apos;s memory peaks for each stage to the event log; false by default. It adds evidence and cures nothing.</source>
        <translation>把每个 Executor 在每个 Stage 的内存峰值写入事件日志，默认 false。它只增加证据，不解决问题。</translation>
    </message>
    <message>
        <source>Measures the resident memory of an executor&apos;s Java and Python processes on Linux; false by default. It shows which of them filled a container.</source>
        <translation>在 Linux 上测量 Executor 的 Java 和 Python 进程的常驻内存，默认 false。它能显示是哪个进程占满了容器。</translation>
    </message>
    <message>
        <source>How often an executor samples its memory, in milliseconds. By default it does so only at each heartbeat, and can miss short peaks.</source>
        <translation>Executor 的内存采样间隔，单位为毫秒。默认只在每次心跳时采样，可能漏掉短暂的峰值。</translation>
    </message>
    <message>
        <source>Just set the overhead or the memory fraction with spark.conf.set.</source>
        <translation>用 spark.conf.set 设置 Overhead 或内存比例就行了。</translation>
    </message>
    <message>
        <source>These settings are fixed when the application starts, and current Spark versions throw an error if you change them later. Submit the job again with --conf.</source>
        <translation>这些配置在应用启动时就已确定，之后再修改，当前的 Spark 版本会报错。请用 --conf 重新提交作业。</translation>
    </message>
    <message>
        <source>Set targetPostShuffleInputSize to 256MB to save memory.</source>
        <translation>把 targetPostShuffleInputSize 设为 256MB 来节省内存。</translation>
    </message>
    <message>
        <source>That key is deprecated, but Spark still reads it when no advisory size is set. 256MB is four times the default, so partitions may get larger.</source>
        <translation>该配置项已弃用，但未设置建议分区大小时，Spark 仍会读取它。256MB 是默认值的四倍，分区反而可能变大。</translation>
    </message>
    <message>
        <source>Add a random salt to both sides of the join.</source>
        <translation>给 Join 两侧都随机加盐。</translation>
    </message>
    <message>
        <source>Rows then match only when their salts happen to agree, so most matches silently vanish. Salt one side, and copy the other side once for every salt.</source>
        <translation>这样只有盐值碰巧相同的行才能匹配，大部分匹配结果会悄悄丢失。应只给一侧加盐，另一侧按每个盐值复制一份。</translation>
    </message>
    <message>
        <source>Repartition by the key, or add partitions, to cure a hot key.</source>
        <translation>按 key 重分区或增加分区，就能解决热点 key。</translation>
    </message>
    <message>
        <source>Rows with equal keys always meet in one partition, however many there are. An explicit repartition on the join key also stops AQE from splitting the join.</source>
        <translation>无论有多少分区，key 相同的行总会进入同一个分区。按 Join key 显式重分区还会阻止 AQE 拆分该 Join。</translation>
    </message>
    <message>
        <source>AQE takes care of any skew.</source>
        <translation>AQE 能处理所有数据倾斜。</translation>
    </message>
    <message>
        <source>AQE splits only certain joins, and only partitions above both its size threshold and its multiple of the median. It does not split aggregates, windows or grouped pandas functions.</source>
        <translation>AQE 只拆分特定类型的 Join，且分区必须同时超过大小阈值和中位数的指定倍数。它不拆分聚合、窗口或分组的 pandas 函数。</translation>
    </message>
    <message>
        <source>Switch the cache from MEMORY_ONLY to MEMORY_AND_DISK.</source>
        <translation>把缓存级别从 MEMORY_ONLY 改为 MEMORY_AND_DISK。</translation>
    </message>
    <message>
        <source>DataFrames already use memory and disk; MEMORY_ONLY is the default for RDDs. Both levels take the same memory. To free the heap, use DISK_ONLY or do not cache.</source>
        <translation>DataFrame 本来就使用内存加磁盘；MEMORY_ONLY 是 RDD 的默认级别。两种级别占用的内存相同。要腾出堆，请用 DISK_ONLY 或不缓存。</translation>
    </message>
    <message>
        <source>A container kill means the overhead overflowed, and more heap leaves less overhead.</source>
        <translation>容器被杀说明 Overhead 溢出了，而且堆越大，Overhead 越少。</translation>
    </message>
    <message>
        <source>The limit applies to the total, and Spark computes it by adding the parts. More heap makes the container larger. More overhead is still the cheaper cure.</source>
        <translation>上限针对的是总量，由 Spark 将各部分相加得出。加大堆会使容器变大。不过，增加 Overhead 仍是成本更低的办法。</translation>
    </message>
    <message>
        <source>Exit code 137 means you need more overhead.</source>
        <translation>退出码 137 说明需要增加 Overhead。</translation>
    </message>
    <message>
        <source>137 only means SIGKILL, which a hook can also send after a heap error. Check the executor&apos;s stdout first. On standalone clusters and in local mode, any container limit is set outside Spark.</source>
        <translation>137 只表示 SIGKILL，堆错误之后钩子也可能发出该信号。请先检查 Executor 的 stdout。在 Standalone 集群和 local 模式下，容器上限（如有）是在 Spark 之外设置的。</translation>
    </message>
    <message>
        <source>The error is in the driver&apos;s log, so the driver ran out.</source>
        <translation>错误出现在 Driver 日志里，所以是 Driver 内存耗尽。</translation>
    </message>
    <message>
        <source>The driver repeats its executors&apos; errors, even under collectToPython or “Driver stacktrace”. A “Lost task” line names the executor that really failed.</source>
        <translation>Driver 会转述 Executor 的错误，即使错误出现在 collectToPython 或“Driver stacktrace”之下也是如此。“Lost task”行会指明真正出错的 Executor。</translation>
    </message>
    <message>
        <source>A broadcast table has to fit in the overhead.</source>
        <translation>广播表必须能放进 Overhead。</translation>
    </message>
    <message>
        <source>It lives on the heap, first the driver&apos;s and then every executor&apos;s. More overhead gives it no room.</source>
        <translation>广播表在堆上：先是 Driver 的堆，然后是每个 Executor 的堆。增加 Overhead 不会给它更多空间。</translation>
    </message>
    <message>
        <source>Use a SHUFFLE_HASH hint to avoid running out of memory.</source>
        <translation>用 SHUFFLE_HASH Hint 来避免内存溢出。</translation>
    </message>
    <message>
        <source>A shuffled hash join must hold one side of each partition in memory and cannot spill it. A sort-merge join can spill, which makes it the safer choice.</source>
        <translation>Shuffle 哈希 Join 必须把每个分区的一侧数据放在内存中，且无法溢写。排序合并 Join 可以溢写，因此更稳妥。</translation>
    </message>
    <message>
        <source>Raise spark.memory.fraction after a heap error.</source>
        <translation>出现堆错误后调高 spark.memory.fraction。</translation>
    </message>
    <message>
        <source>That leaves less room for the objects Spark does not track, which usually cause such errors. It can help when Spark instead reports that it could not acquire execution memory.</source>
        <translation>这会压缩 Spark 未跟踪对象的空间，而此类错误通常正是它们引起的。如果 Spark 报告的是申请不到执行内存，调高才可能有用。</translation>
    </message>
    <message>
        <source>Switch to Kryo to make a DataFrame job use less memory.</source>
        <translation>改用 Kryo 来降低 DataFrame 作业的内存用量。</translation>
    </message>
    <message>
        <source>DataFrame shuffles use Spark&apos;s own row format, whatever the serializer. Kryo matters for RDD code.</source>
        <translation>无论用哪种序列化器，DataFrame 的 Shuffle 都使用 Spark 自己的行格式。Kryo 影响的是 RDD 代码。</translation>
    </message>
    <message>
        <source>list(df.toLocalIterator()) or foreachPartition brings data to the driver safely.</source>
        <translation>list(df.toLocalIterator()) 或 foreachPartition 能把数据安全地取到 Driver。</translation>
    </message>
    <message>
        <source>The list still holds every row on the driver. foreachPartition runs on the executors and returns nothing. Write the rows out, or handle them one by one without keeping them.</source>
        <translation>列表仍会把所有行留在 Driver 上。foreachPartition 在 Executor 上运行，不返回任何内容。请把数据写出，或逐行处理而不保留。</translation>
    </message>
    <message>
        <source>spark.executor.pyspark.memory caps the RAM that Python uses.</source>
        <translation>spark.executor.pyspark.memory 限制的是 Python 使用的物理内存。</translation>
    </message>
    <message>
        <source>It limits each worker&apos;s address space, after division by the executor&apos;s cores. Large imports count against it, so setting it can cause a MemoryError.</source>
        <translation>它按 Executor 的核数均分后，限制每个 Worker 的地址空间。导入的大型库也计算在内，所以设置它反而可能引发 MemoryError。</translation>
    </message>
    <message>
        <source>Every task passed, yet no file</source>
        <translation>任务全部成功，却没有文件</translation>
    </message>
    <message>
        <source>Driver or executor</source>
        <translation>Driver 还是 Executor</translation>
    </message>
    <message>
        <source>A job exports 50,000 contacts for a mailing. All 20 of its tasks succeeded, but the program crashed and wrote no file. A colleague saw a lost executor in the log and wants larger executors.</source>
        <translation>某作业为群发邮件导出 50,000 个联系人。20 个任务全部成功，程序却崩溃了，没有写出文件。同事在日志里看到 Executor 丢失，想加大 Executor。</translation>
    </message>
    <message>
        <source>Select the first thing that went wrong.</source>
        <translation>选出最先出问题的地方。</translation>
    </message>
    <message>
        <source>Search the Log tab for OutOfMemoryError. Does it come before or after the lost executor?</source>
        <translation>在“日志”标签页中搜索 OutOfMemoryError。它出现在 Executor 丢失之前还是之后？</translation>
    </message>
    <message>
        <source>The OutOfMemoryError under collectToPython comes first. The executor was lost later, in the shutdown. “Likely due to containers exceeding thresholds” is only a fixed guess that Spark prints when a connection closes.</source>
        <translation>collectToPython 下的 OutOfMemoryError 最先出现。Executor 是后来在关闭过程中丢失的。“Likely due to containers exceeding thresholds”只是连接断开时 Spark 固定输出的猜测。</translation>
    </message>
    <message>
        <source>Which limit was crossed?</source>
        <translation>超出了哪个上限？</translation>
    </message>
    <message>
        <source>An error from an executor follows a “Lost task” line. Is there one here? Check the Tasks tab for failed tasks.</source>
        <translation>来自 Executor 的错误会跟在“Lost task”行之后。这里有吗？在“任务”标签页中看看有没有失败的任务。</translation>
    </message>
    <message>
        <source>No task failed and no “Lost task” line introduces the error, so it is the driver&apos;s own. Its 512 MiB heap ran out after the executor had finished.</source>
        <translation>没有任务失败，错误前面也没有“Lost task”行，所以这是 Driver 自己的错误。Executor 完成工作后，Driver 的 512 MiB 堆耗尽了。</translation>
    </message>
    <message>
        <source>Why did the data not fit?</source>
        <translation>数据为什么放不下？</translation>
    </message>
    <message>
        <source>Read line 19 of the job. Where do the rows have to be for that call to work?</source>
        <translation>看看作业的第 19 行。要完成这个调用，数据必须在哪里？</translation>
    </message>
    <message>
        <source>toPandas() brings every row to the driver. The results were just 6 MiB compressed, but 50,000 rows of 12.8 kB unpack to about 610 MiB: more than the whole heap.</source>
        <translation>toPandas() 会把所有行拉到 Driver。结果压缩后只有 6 MiB，但 50,000 行、每行 12.8 kB，解压后约 610 MiB，比整个堆还大。</translation>
    </message>
    <message>
        <source>Which change would you try first?</source>
        <translation>你会先尝试哪项改动？</translation>
    </message>
    <message>
        <source>The job only has to produce a file. Do the rows need to visit the driver at all?</source>
        <translation>作业只需要生成一个文件。数据有必要经过 Driver 吗？</translation>
    </message>
    <message>
        <source>Keep the rows off the driver. When executors write their own partitions, the driver&apos;s memory no longer depends on the size of the export.</source>
        <translation>别让数据经过 Driver。由 Executor 各自写出分区后，Driver 的内存就与导出规模无关了。</translation>
    </message>
    <message>
        <source>Double the executor memory</source>
        <translation>把 Executor 内存翻倍</translation>
    </message>
    <message>
        <source>The executor finished all 20 tasks. You would pay for more, and the same rows would reach the same driver.</source>
        <translation>Executor 已完成全部 20 个任务。这样只会多花钱，同样的数据还是会到达同一个 Driver。</translation>
    </message>
    <message>
        <source>Use list(df.toLocalIterator())</source>
        <translation>使用 list(df.toLocalIterator())</translation>
    </message>
    <message>
        <source>The executors wrote the Parquet files directly, without toPandas().</source>
        <translation>由 Executor 直接写出 Parquet 文件，不再使用 toPandas()。</translation>
    </message>
    <message>
        <source>First ask which process ran out. An executor&apos;s error comes with a lost task; the driver can die while every task succeeds.</source>
        <translation>先问是哪个进程内存耗尽。Executor 的错误会伴随任务丢失；而即使所有任务都成功，Driver 也可能崩溃。</translation>
    </message>
    <message>
        <source>Stopped two thirds of the way</source>
        <translation>跑到三分之二就停了</translation>
    </message>
    <message>
        <source>Collect and result size</source>
        <translation>Collect 与结果大小</translation>
    </message>
    <message>
        <source>A weekly job adds up the text length of 48,000 support tickets for each of 12 queues. It counts the tickets without trouble. Then Spark aborts its last stage.</source>
        <translation>某个每周运行的作业按 12 个队列汇总 48,000 张客服工单的文本长度。工单计数很顺利，随后 Spark 却中止了最后一个 Stage。</translation>
    </message>
    <message>
        <source>Select the failure that stopped the job.</source>
        <translation>选出导致作业中止的故障。</translation>
    </message>
    <message>
        <source>Find the first ERROR line in the Log tab. The killed tasks come after it.</source>
        <translation>在“日志”标签页中找到第一条 ERROR。被杀的任务都在它之后。</translation>
    </message>
    <message>
        <source>Spark aborted stage 3 once 16 of its 24 tasks had returned 64.6 MiB. The three killed tasks are consequences of that decision.</source>
        <translation>Stage 3 的 24 个任务中有 16 个共返回 64.6 MiB 后，Spark 中止了该 Stage。三个被杀的任务是这一决定的后果。</translation>
    </message>
    <message>
        <source>The message names a setting. Look it up in the Settings tab, and check whether Java reported any error.</source>
        <translation>消息中提到了一个配置项。在“配置”标签页中找到它，再看看 Java 是否报过错。</translation>
    </message>
    <message>
        <source>spark.driver.maxResultSize is 64 MiB here. It is a guard: Spark stopped before the driver&apos;s 768 MiB heap was in danger. Nothing threw OutOfMemoryError.</source>
        <translation>这里的 spark.driver.maxResultSize 是 64 MiB。它是一道保护：Driver 的 768 MiB 堆还没有危险，Spark 就停了下来。没有任何地方抛出 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>Why was there so much data?</source>
        <translation>为什么会有这么多数据？</translation>
    </message>
    <message>
        <source>Compare what line 18 of the job fetches with what line 22 prints.</source>
        <translation>对比作业第 18 行取回的内容和第 22 行打印的内容。</translation>
    </message>
    <message>
        <source>collect() fetches every ticket body to compute 12 totals. The 64.6 MiB is only where Spark stopped: all 24 tasks would have sent about 97 MiB.</source>
        <translation>为了算 12 个总数，collect() 取回了每张工单的正文。64.6 MiB 只是 Spark 停下时的量：24 个任务全部完成将发送约 97 MiB。</translation>
    </message>
    <message>
        <source>Which change cures this, even as the tickets pile up?</source>
        <translation>即使工单越积越多，哪项改动也能解决问题？</translation>
    </message>
    <message>
        <source>The answer has 12 rows. Which process could do the adding?</source>
        <translation>结果只有 12 行。求和可以交给哪个进程？</translation>
    </message>
    <message>
        <source>Send the driver less. Aggregate on the executors and collect only the totals, or write large results to storage.</source>
        <translation>少给 Driver 发数据。在 Executor 上聚合，只收集总数；或者把大结果写入存储。</translation>
    </message>
    <message>
        <source>Set spark.driver.maxResultSize to 0</source>
        <translation>把 spark.driver.maxResultSize 设为 0</translation>
    </message>
    <message>
        <source>Add shuffle partitions</source>
        <translation>增加 Shuffle 分区</translation>
    </message>
    <message>
        <source>The limit applies to the sum of all results, however they are divided. This stage does not read a shuffle anyway.</source>
        <translation>上限针对的是所有结果之和，与如何划分无关。何况这个 Stage 并不读取 Shuffle 数据。</translation>
    </message>
    <message>
        <source>The executors summed the lengths for each queue, and the driver collected only the 12 totals.</source>
        <translation>由 Executor 按队列对长度求和，Driver 只收集 12 个总数。</translation>
    </message>
    <message>
        <source>The result size limit is a warning that too much is heading for the driver. Shrink the result before you raise the limit.</source>
        <translation>结果大小上限是在提醒你：发往 Driver 的数据太多了。先缩小结果，再考虑调高上限。</translation>
    </message>
    <message>
        <source>The stage that almost finished</source>
        <translation>差一点就完成的 Stage</translation>
    </message>
    <message>
        <source>Skew from a hot key</source>
        <translation>热点 key 导致的数据倾斜</translation>
    </message>
    <message>
        <source>A job builds each customer&apos;s order history. Nearly all of its last stage finishes, and then the errors begin: lost executors, a fetch failure and a retry that fails too.</source>
        <translation>某作业为每位客户生成订单历史。最后一个 Stage 快完成时，错误接连出现：Executor 丢失、拉取失败，重试也失败了。</translation>
    </message>
    <message>
        <source>Several errors appear. Select the one that started it.</source>
        <translation>出现了多个错误。选出最初的那一个。</translation>
    </message>
    <message>
        <source>Find the earliest failure on the Stage timeline. A fetch failure usually follows the death of an executor.</source>
        <translation>在“Stage 时间线”上找到最早的故障。拉取失败通常发生在 Executor 退出之后。</translation>
    </message>
    <message>
        <source>Task 29 of stage 2 threw OutOfMemoryError first. Its executor then died and took its shuffle files along, which caused the fetch failure.</source>
        <translation>Stage 2 的任务 29 最先抛出 OutOfMemoryError。随后它所在的 Executor 退出，Shuffle 文件一并丢失，导致了拉取失败。</translation>
    </message>
    <message>
        <source>Read the “Lost task” line in the Log tab. Where did the task run, and what kind of memory does the error name?</source>
        <translation>阅读“日志”标签页中的“Lost task”行。任务在哪里运行？错误指的是哪种内存？</translation>
    </message>
    <message>
        <source>“Java heap space” came from executor 0, which then exited with code 52. Its heap is 512 MiB. The driver&apos;s log only repeats the error; “Driver stacktrace” does not blame the driver.</source>
        <translation>“Java heap space”来自 Executor 0，它随后以退出码 52 退出。它的堆是 512 MiB。Driver 日志只是转述该错误；“Driver stacktrace”并不表示问题出在 Driver。</translation>
    </message>
    <message>
        <source>Click the bar that stands out in the Task input histogram.</source>
        <translation>在“任务输入”直方图中点击明显异常的柱子。</translation>
    </message>
    <message>
        <source>Show stage 2 by bytes read, not by records, and look at the far right.</source>
        <translation>按读取字节数而不是记录数查看 Stage 2，并留意最右侧。</translation>
    </message>
    <message>
        <source>Did the other tasks struggle too? Then read how line 12 of the job assigns customer_id.</source>
        <translation>其他任务也很吃力吗？再看看作业第 12 行如何给 customer_id 赋值。</translation>
    </message>
    <message>
        <source>31 of the 32 tasks finished. 70% of the orders carry the placeholder customer 0, and collect_list gathers all of them into one row in one task.</source>
        <translation>32 个任务完成了 31 个。70% 的订单属于占位客户 0，collect_list 在一个任务中把它们全部汇成了一行。</translation>
    </message>
    <message>
        <source>Equal keys always meet in one partition. What would make that one group smaller?</source>
        <translation>相同的 key 总会进入同一个分区。怎样才能让那个分组变小？</translation>
    </message>
    <message>
        <source>Deal with the hot key itself. Leave it out if it is only a placeholder, or group by a finer key. Both change the output, so check what its readers need.</source>
        <translation>处理热点 key 本身。如果它只是占位值，就排除它；或者按更细的 key 分组。两种做法都会改变输出，所以要先确认下游的需求。</translation>
    </message>
    <message>
        <source>Add partitions and tune AQE&apos;s skew join</source>
        <translation>增加分区并调优 AQE 的倾斜 Join</translation>
    </message>
    <message>
        <source>Repartition by customer_id first</source>
        <translation>先按 customer_id 重分区</translation>
    </message>
    <message>
        <source>The grouping already does that. Every order of customer 0 would still land in the same task.</source>
        <translation>分组操作本来就会这样做。客户 0 的所有订单仍会落到同一个任务中。</translation>
    </message>
    <message>
        <source>The orders of the placeholder customer 0 were filtered out before the grouping.</source>
        <translation>在分组之前过滤掉了占位客户 0 的订单。</translation>
    </message>
    <message>
        <source>When one partition keeps failing and the rest finish, compare the largest input with the median. More partitions cannot split one key.</source>
        <translation>如果一个分区反复失败而其余都能完成，就把最大输入与中位数比一比。增加分区无法拆开一个 key。</translation>
    </message>
    <message>
        <source>A join that never gets going</source>
        <translation>始终跑不起来的 Join</translation>
    </message>
    <message>
        <source>Too few partitions</source>
        <translation>分区过少</translation>
    </message>
    <message>
        <source>A job matches 600,000 payments to their invoices, in local mode on one machine. Each invoice number appears once on each side. Both tables are read without trouble, but the join fails within seconds.</source>
        <translation>某作业在单机上以 local 模式将 600,000 笔付款与发票匹配。每个发票号在两侧各出现一次。两张表都读取顺利，Join 却在几秒内失败。</translation>
    </message>
    <message>
        <source>Select the first failure.</source>
        <translation>选出首个故障。</translation>
    </message>
    <message>
        <source>Task 1 of stage 2 failed with “not enough memory to build hash map”, and task 0 did the same moments later. In local mode one failed task aborts the job.</source>
        <translation>Stage 2 的任务 1 因“not enough memory to build hash map”失败，任务 0 紧接着也同样失败。在 local 模式下，一个任务失败就会中止作业。</translation>
    </message>
    <message>
        <source>Was it a task that asked for the memory, or the driver&apos;s own work? Local mode runs both in one process.</source>
        <translation>申请内存的是任务，还是 Driver 自身的工作？local 模式下两者在同一个进程中运行。</translation>
    </message>
    <message>
        <source>A task used up its share of execution memory, so this counts as the executor heap. In local mode that heap is the driver&apos;s 640 MiB, and spark.executor.memory does nothing.</source>
        <translation>任务用完了自己的执行内存份额，所以这算作 Executor 堆。在 local 模式下，这个堆就是 Driver 的 640 MiB，spark.executor.memory 不起作用。</translation>
    </message>
    <message>
        <source>The failed tasks report no input, which is misleading. See what stage 0 wrote, then find spark.sql.shuffle.partitions in the Settings tab.</source>
        <translation>失败的任务没有报告输入量，这容易误导人。先看 Stage 0 写出了多少，再到“配置”标签页中找 spark.sql.shuffle.partitions。</translation>
    </message>
    <message>
        <source>600,000 invoices, 84.9 MiB compressed, go into only 4 partitions. Each unpacks to about 150 MiB, and the shuffle_hash hint asks for a hash table that cannot spill. No key is hot.</source>
        <translation>600,000 张发票压缩后为 84.9 MiB，却只分到 4 个分区。每个分区解压后约 150 MiB，而 shuffle_hash Hint 要求构建无法溢写的哈希表。没有热点 key。</translation>
    </message>
    <message>
        <source>The keys are unique, so the rows can be divided as finely as you like.</source>
        <translation>key 是唯一的，所以数据想分多细都可以。</translation>
    </message>
    <message>
        <source>Give each task less. With evenly spread keys, more shuffle partitions shrink every hash table in proportion, and cost no extra memory.</source>
        <translation>减少每个任务的数据量。key 分布均匀时，增加 Shuffle 分区会按比例缩小每个哈希表，而且不需要额外内存。</translation>
    </message>
    <message>
        <source>Add partitions and turn AQE on</source>
        <translation>增加分区并启用 AQE</translation>
    </message>
    <message>
        <source>Raise the memory overhead</source>
        <translation>调高内存 Overhead</translation>
    </message>
    <message>
        <source>The hash table is built in execution memory, inside the heap. Overhead lies outside it, and local mode has no container at all.</source>
        <translation>哈希表构建在堆内的执行内存中。Overhead 在堆之外，而且 local 模式根本没有容器。</translation>
    </message>
    <message>
        <source>spark.sql.shuffle.partitions went from 4 to 32, with AQE still off.</source>
        <translation>spark.sql.shuffle.partitions 从 4 调到 32，AQE 保持关闭。</translation>
    </message>
    <message>
        <source>When no task finishes, divide what the earlier stages wrote by the number of partitions. Remember that those bytes are compressed.</source>
        <translation>没有任务完成时，用上游 Stage 的写入量除以分区数。别忘了这是压缩后的字节数。</translation>
    </message>
    <message>
        <source>Four tries and no forecast</source>
        <translation>试了四次，仍无预测结果</translation>
    </message>
    <message>
        <source>Container kills and Python</source>
        <translation>容器被杀与 Python</translation>
    </message>
    <message>
        <source>A nightly forecast runs its stages four times over and then gives up with MetadataFetchFailedException. No log contains OutOfMemoryError. The team suspects the network.</source>
        <translation>某个夜间预测作业把各 Stage 反复跑了四遍，最后以 MetadataFetchFailedException 告终。所有日志中都没有 OutOfMemoryError。团队怀疑是网络问题。</translation>
    </message>
    <message>
        <source>Select the failure that started the retries.</source>
        <translation>选出引发重试的故障。</translation>
    </message>
    <message>
        <source>On the Stage timeline, look just before the first fetch failure. The Executors tab shows who was lost.</source>
        <translation>在“Stage 时间线”上查看首次拉取失败之前的一小段。“Executor”标签页会显示哪些 Executor 丢失了。</translation>
    </message>
    <message>
        <source>Executor 1 died with exit code 137 in stage 4, and executor 0 right after it. Their shuffle files went with them, which explains the fetch failures and the repeated stages.</source>
        <translation>Executor 1 在 Stage 4 中以退出码 137 退出，Executor 0 紧随其后。它们的 Shuffle 文件一并丢失，这就解释了拉取失败和 Stage 重跑。</translation>
    </message>
    <message>
        <source>Exit code 137 is a kill from outside. In Container memory, compare the peaks of stage 4 with both limits.</source>
        <translation>退出码 137 表示被外部杀掉。在“容器内存”中，把 Stage 4 的峰值与两个上限分别对比。</translation>
    </message>
    <message>
        <source>Eight executors were killed in the same stage with no Java error. The heap stayed under 170 of its 640 MiB, while the processes together approached the container&apos;s 1,024 MiB. One 137 alone would not prove this.</source>
        <translation>八个 Executor 在同一个 Stage 中被杀，且没有 Java 错误。640 MiB 的堆用量始终低于 170 MiB，而各进程合计已接近容器的 1,024 MiB。单凭一次 137 无法证明这一点。</translation>
    </message>
    <message>
        <source>What filled the memory?</source>
        <translation>是什么占满了内存？</translation>
    </message>
    <message>
        <source>Compare the Java and Python peaks in Container memory. Then read simulate() in the job.</source>
        <translation>在“容器内存”中对比 Java 和 Python 的峰值，再看看作业中的 simulate()。</translation>
    </message>
    <message>
        <source>simulate() keeps 13 NumPy arrays, about 790 MiB for each task, outside the heap. Python was last measured at about 580 to 660 MiB, beside at least 348 MiB for Java.</source>
        <translation>simulate() 在堆外保留 13 个 NumPy 数组，每个任务约 790 MiB。Python 最后一次测得约 580 到 660 MiB，此外 Java 还占用至少 348 MiB。</translation>
    </message>
    <message>
        <source>The heap is mostly empty. Which part of the container is meant for everything else?</source>
        <translation>堆大部分是空的。容器的哪一部分是留给其他用途的？</translation>
    </message>
    <message>
        <source>Make room outside the heap, where Python lives. More overhead enlarges the container without enlarging a heap that the job does not use.</source>
        <translation>在堆之外，也就是 Python 所在的地方腾出空间。增加 Overhead 能扩大容器，又不必加大作业用不上的堆。</translation>
    </message>
    <message>
        <source>Raise spark.network.timeout</source>
        <translation>调高 spark.network.timeout</translation>
    </message>
    <message>
        <source>The fetches failed because the executors holding the data were dead. Waiting longer does not bring them back.</source>
        <translation>拉取失败是因为持有数据的 Executor 已经退出。等得再久，它们也不会回来。</translation>
    </message>
    <message>
        <source>Set the overhead with spark.conf.set</source>
        <translation>用 spark.conf.set 设置 Overhead</translation>
    </message>
    <message>
        <source>The container&apos;s size is fixed when the application starts. Spark rejects this call with CANNOT_MODIFY_CONFIG; the setting belongs on spark-submit.</source>
        <translation>容器大小在应用启动时就已确定。Spark 会以 CANNOT_MODIFY_CONFIG 拒绝该调用；这项配置应通过 spark-submit 指定。</translation>
    </message>
    <message>
        <source>spark.executor.memoryOverhead went from the default 384 MiB to 1,280 MiB, with the same heap.</source>
        <translation>spark.executor.memoryOverhead 从默认的 384 MiB 调到 1,280 MiB，堆不变。</translation>
    </message>
    <message>
        <source>A container limit counts Java and Python together. A larger heap also passed here, but only because the container grew and Java left the extra heap unused.</source>
        <translation>容器上限把 Java 和 Python 合并计算。这里加大堆也能跑通，但只是因为容器变大了，而 Java 没有用到多出来的堆。</translation>
    </message>
    <message>
        <source>Small tables, sudden stop</source>
        <translation>表很小，却突然中止</translation>
    </message>
    <message>
        <source>An oversized broadcast</source>
        <translation>过大的广播</translation>
    </message>
    <message>
        <source>A job adds product descriptions to order lines and totals them for each store. The product table takes only 1.5 MiB on disk. Every task succeeds, but the totals are never written.</source>
        <translation>某作业为订单明细补上商品描述，再按门店汇总。商品表在磁盘上只有 1.5 MiB。所有任务都成功了，汇总结果却始终没有写出。</translation>
    </message>
    <message>
        <source>No task failed, so read the Log tab after the last finished job. Skip the errors from the shutdown.</source>
        <translation>没有任务失败，所以请在“日志”标签页中查看最后一个完成的作业之后的内容。跳过关闭过程中的错误。</translation>
    </message>
    <message>
        <source>“Not enough memory to build and broadcast the table” comes first. The later ERROR lines, including one with exit code 143, belong to the shutdown.</source>
        <translation>“Not enough memory to build and broadcast the table”最先出现。之后的 ERROR 行，包括带退出码 143 的那一行，都属于关闭过程。</translation>
    </message>
    <message>
        <source>All 11 tasks succeeded. Which process assembles a table before it is sent to the executors?</source>
        <translation>11 个任务全部成功。表在发给 Executor 之前，由哪个进程组装？</translation>
    </message>
    <message>
        <source>The driver builds a broadcast table on its own heap, 512 MiB here. That ran out long before Spark&apos;s fixed 8 GiB limit on broadcasts could apply.</source>
        <translation>Driver 在自己的堆上构建广播表，这里的堆是 512 MiB。远未达到 Spark 固定的 8 GiB 广播上限，堆就耗尽了。</translation>
    </message>
    <message>
        <source>The code never calls collect(). See how the join runs in the Plan tab, and which threshold is set in the Settings tab.</source>
        <translation>代码从未调用 collect()。在“计划”标签页中查看 Join 的执行方式，再到“配置”标签页中查看设置的阈值。</translation>
    </message>
    <message>
        <source>The broadcast threshold is 512 MiB, and Spark compares it with an estimate based on the compressed files. In memory, 200,000 descriptions of 1,600 bytes take about 305 MiB before the hash table is built.</source>
        <translation>广播阈值是 512 MiB，而 Spark 拿来与它比较的是基于压缩文件的估算值。在内存中，200,000 条各 1,600 字节的描述，还没构建哈希表就已占用约 305 MiB。</translation>
    </message>
    <message>
        <source>Nothing in the code asks for this kind of join. What made Spark choose it?</source>
        <translation>代码并没有要求这种 Join。是什么让 Spark 选择了它？</translation>
    </message>
    <message>
        <source>Stop the automatic broadcast. Spark then shuffles both sides and joins them one partition at a time, so no process holds the whole table.</source>
        <translation>关闭自动广播。Spark 会对两侧做 Shuffle，再逐个分区 Join，这样就没有进程需要持有整张表。</translation>
    </message>
    <message>
        <source>Give the executors more memory</source>
        <translation>给 Executor 更多内存</translation>
    </message>
    <message>
        <source>A broadcast table lives on the heap, of the driver and of every executor. Overhead gives it no room.</source>
        <translation>广播表位于 Driver 和每个 Executor 的堆上。Overhead 不会给它提供空间。</translation>
    </message>
    <message>
        <source>spark.sql.autoBroadcastJoinThreshold was set to -1, and Spark used a sort-merge join.</source>
        <translation>spark.sql.autoBroadcastJoinThreshold 设为 -1，Spark 改用了排序合并 Join。</translation>
    </message>
    <message>
        <source>Small on disk does not mean small in memory. A broadcast table must fit in the heap of the driver and of every executor.</source>
        <translation>磁盘上小，不代表内存中也小。广播表必须能放进 Driver 和每个 Executor 的堆。</translation>
    </message>
    <message>
        <source>The count works, the trails do not</source>
        <translation>计数成功，轨迹失败</translation>
    </message>
    <message>
        <source>Caching and heavy operators</source>
        <translation>缓存与重型算子</translation>
    </message>
    <message>
        <source>A job counts 210,000 clicks and then builds the page trail of each of 120 visits. The count succeeds. The second step brings down two executors in a row.</source>
        <translation>某作业先统计 210,000 次点击，再为 120 次访问分别生成页面轨迹。计数成功了，第二步却接连拖垮两个 Executor。</translation>
    </message>
    <message>
        <source>Look at stage 2 on the Stage timeline. A task reports an error just before its executor is lost.</source>
        <translation>在“Stage 时间线”上查看 Stage 2。有个任务在其 Executor 丢失前一刻报了错。</translation>
    </message>
    <message>
        <source>Task 1 of stage 2 threw OutOfMemoryError on executor 0, after spending three quarters of its time in garbage collection. Task 0 was lost only because that executor died.</source>
        <translation>Stage 2 的任务 1 把四分之三的时间花在垃圾回收上，随后在 Executor 0 上抛出 OutOfMemoryError。任务 0 丢失只是因为该 Executor 退出了。</translation>
    </message>
    <message>
        <source>Read the error and the exit code, then look at executor 0 in Container memory.</source>
        <translation>先看错误和退出码，再到“容器内存”中查看 Executor 0。</translation>
    </message>
    <message>
        <source>The error says “Java heap space” and the exit code is 52. Executor 0&apos;s heap peaked at 753 of its 768 MiB.</source>
        <translation>错误是“Java heap space”，退出码是 52。Executor 0 的堆共 768 MiB，峰值达到 753 MiB。</translation>
    </message>
    <message>
        <source>Why was there no room for the tasks?</source>
        <translation>为什么任务没有空间可用？</translation>
    </message>
    <message>
        <source>In Container memory, see what filled the heap before stage 2 began. Line 15 of the job explains it.</source>
        <translation>在“容器内存”中看看 Stage 2 开始前是什么占满了堆。作业的第 15 行给出了解释。</translation>
    </message>
    <message>
        <source>Cached clicks held 412 MiB when two collect_list tasks needed about 210 MiB each. Spark does not track those lists, so it saw no reason to evict. spark.memory.fraction at 0.95 had let the cache grow that large.</source>
        <translation>两个 collect_list 任务各需约 210 MiB 时，缓存的点击数据占着 412 MiB。Spark 不跟踪这些列表，所以认为无需驱逐缓存。spark.memory.fraction 设为 0.95，才让缓存涨到这么大。</translation>
    </message>
    <message>
        <source>The lists need ordinary heap space. What could move out of their way?</source>
        <translation>这些列表需要普通的堆空间。什么可以给它们让出位置？</translation>
    </message>
    <message>
        <source>Get the cache out of the way: keep it on disk, drop it, or shrink the region it may fill. The same tasks then have room for their lists.</source>
        <translation>让缓存腾出位置：放到磁盘上、不再缓存，或缩小它可占用的区域。这样，同样的任务就有空间存放列表了。</translation>
    </message>
    <message>
        <source>Lower spark.memory.storageFraction</source>
        <translation>调低 spark.memory.storageFraction</translation>
    </message>
    <message>
        <source>The clicks were persisted with DISK_ONLY.</source>
        <translation>点击数据改用 DISK_ONLY 持久化。</translation>
    </message>
    <message>
        <source>Spark evicts cached data only for memory that it tracks. A higher spark.memory.fraction leaves less room for everything else, such as the lists of collect_list.</source>
        <translation>Spark 只会为它跟踪的内存驱逐缓存数据。spark.memory.fraction 越高，留给其他对象（如 collect_list 的列表）的空间就越少。</translation>
    </message>
    <message>
        <source>Twenty-four rows, none finished</source>
        <translation>二十四行，一行都没算完</translation>
    </message>
    <message>
        <source>Cores that share a heap</source>
        <translation>多个核共用一个堆</translation>
    </message>
    <message>
        <source>A job finds the median and the peak of 24 turbine waveforms. Each waveform is one row in its own partition, and all are the same size. Not one task finishes.</source>
        <translation>某作业计算 24 条涡轮机波形的中位数和峰值。每条波形是一行，各占一个分区，大小都相同。没有一个任务完成。</translation>
    </message>
    <message>
        <source>Zoom in on the earliest failures on the Stage timeline, or find the first “Lost task” line in the Log tab.</source>
        <translation>在“Stage 时间线”上放大最早的几次故障，或在“日志”标签页中找到第一条“Lost task”。</translation>
    </message>
    <message>
        <source>Task 7 threw OutOfMemoryError first. Tasks 3, 1 and 4 followed within a second on the same executor, which was lost five seconds later.</source>
        <translation>任务 7 最先抛出 OutOfMemoryError。一秒之内，同一 Executor 上的任务 3、1 和 4 相继失败，五秒后该 Executor 丢失。</translation>
    </message>
    <message>
        <source>Trust the tasks&apos; own errors over the guess about containers. Check the heap peak in Container memory.</source>
        <translation>应相信任务自己报的错，而不是关于容器的猜测。在“容器内存”中查看堆峰值。</translation>
    </message>
    <message>
        <source>The tasks report “Java heap space”, and the heap peaked at 505 of 512 MiB. Those four spent about 90% of their time in garbage collection.</source>
        <translation>任务报告“Java heap space”，512 MiB 的堆峰值达到 505 MiB。这四个任务约 90% 的时间花在垃圾回收上。</translation>
    </message>
    <message>
        <source>No partition is larger than another. On the Stage timeline, count the tasks that run side by side in one executor.</source>
        <translation>各分区一样大。在“Stage 时间线”上数一数一个 Executor 中同时运行的任务。</translation>
    </message>
    <message>
        <source>Eight tasks share one 512 MiB heap, about 64 MiB each, and each splits its waveform into 880,000 strings. There is no shuffle, cache or broadcast join to blame.</source>
        <translation>八个任务共用一个 512 MiB 的堆，每个约 64 MiB，而每个任务都要把波形拆成 880,000 个字符串。这里没有 Shuffle、缓存或广播 Join 的问题。</translation>
    </message>
    <message>
        <source>A single row cannot be split. How else can each task get more of the same heap?</source>
        <translation>单独一行无法再拆分。还有什么办法能让每个任务从同一个堆中分到更多？</translation>
    </message>
    <message>
        <source>Run fewer tasks at once in each executor. Every task gets a larger part of the same heap, and the container does not grow.</source>
        <translation>减少每个 Executor 的并发任务数。每个任务能从同一个堆中分到更多，容器也不必变大。</translation>
    </message>
    <message>
        <source>Add shuffle partitions and overhead</source>
        <translation>增加 Shuffle 分区和 Overhead</translation>
    </message>
    <message>
        <source>Raise spark.memory.fraction</source>
        <translation>调高 spark.memory.fraction</translation>
    </message>
    <message>
        <source>The strings are ordinary objects that Spark does not track. Execution memory peaked at zero, so a larger pool for it changes nothing.</source>
        <translation>这些字符串是 Spark 不跟踪的普通对象。执行内存峰值为零，所以加大它的内存池毫无作用。</translation>
    </message>
    <message>
        <source>The executor ran with 2 cores instead of 8, in the same 512 MiB heap.</source>
        <translation>Executor 的核数从 8 减为 2，堆仍是 512 MiB。</translation>
    </message>
    <message>
        <source>Judge a heap by how much it leaves for each running task. When different partitions fail together, count the cores before you buy memory.</source>
        <translation>堆够不够，要看每个运行中的任务能分到多少。不同分区同时失败时，先数核数，再考虑加内存。</translation>
    </message>
    <message>
        <source>Trouble in the postcodes</source>
        <translation>邮编惹的祸</translation>
    </message>
    <message>
        <source>Not a memory failure</source>
        <translation>并非内存故障</translation>
    </message>
    <message>
        <source>A job uses a Python function to count 40,000 customers by postal district. It aborts with a long stack trace. Someone remembers last week&apos;s Python trouble and proposes more overhead.</source>
        <translation>某作业用 Python 函数按邮区统计 40,000 位客户。作业中止，留下一长串堆栈跟踪。有人想起上周的 Python 问题，提议增加 Overhead。</translation>
    </message>
    <message>
        <source>Task 2 of stage 0 failed with a PythonException, while the other three tasks succeeded. The rest of the long trace repeats that one error.</source>
        <translation>Stage 0 的任务 2 因 PythonException 失败，其余三个任务都成功了。那一长串堆栈的其余部分只是在重复这一个错误。</translation>
    </message>
    <message>
        <source>Which memory limit was crossed, if any?</source>
        <translation>是否超出了内存上限？是哪一个？</translation>
    </message>
    <message>
        <source>Read the last line of the Python traceback. What kind of error is it?</source>
        <translation>看看 Python traceback 的最后一行。这是哪种错误？</translation>
    </message>
    <message>
        <source>None. Line 9 calls int() on “SW”, the start of the postcode SW1A 1AA, and raises ValueError. No process was killed, and no log shows MemoryError or OutOfMemoryError.</source>
        <translation>没有超出。第 9 行对邮编 SW1A 1AA 开头的“SW”调用 int()，引发了 ValueError。没有进程被杀，日志中也没有 MemoryError 或 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>Spark prints “Driver stacktrace” near the end. Select the failure that this trace reports.</source>
        <translation>Spark 在接近末尾处输出了“Driver stacktrace”。选出这段堆栈所报告的故障。</translation>
    </message>
    <message>
        <source>Read the “Job aborted” message above that heading in the Log tab. Which task does it name?</source>
        <translation>在“日志”标签页中阅读该标题上方的“Job aborted”消息。它提到了哪个任务？</translation>
    </message>
    <message>
        <source>It is task 2 again: the driver only relays its ValueError. Spark prints “Driver stacktrace” whenever a failing task aborts a job, so the heading does not mean that the driver failed.</source>
        <translation>还是任务 2：Driver 只是转述它的 ValueError。只要任务失败导致作业中止，Spark 就会输出“Driver stacktrace”，所以这个标题并不表示 Driver 出了故障。</translation>
    </message>
    <message>
        <source>Postcodes that do not start with two digits were filtered out before the Python function, and no memory setting changed.</source>
        <translation>在调用 Python 函数之前过滤掉了不以两位数字开头的邮编，没有修改任何内存配置。</translation>
    </message>
    <message>
        <source>Read the first error to its last line before you change a setting. No amount of memory cures a bad value.</source>
        <translation>修改配置之前，先把第一个错误读到最后一行。再多的内存也治不好脏数据。</translation>
    </message>
    <message>
        <source>Gone without a word</source>
        <translation>不辞而别</translation>
    </message>
    <message>
        <source>A task without metrics</source>
        <translation>没有指标的任务</translation>
    </message>
    <message>
        <source>A job joins 330,000 parcel scans to their depots. Two executors vanish without an error, and the job ends on a fetch failure. There are no executor logs, and every finished task looks healthy.</source>
        <translation>某作业将 330,000 条包裹扫描记录与所属站点做 Join。两个 Executor 没报错就消失了，作业最终以拉取失败告终。没有 Executor 日志，所有已完成的任务看起来都很正常。</translation>
    </message>
    <message>
        <source>On the Stage timeline, look before the first fetch failure. Which task was running when an executor was lost?</source>
        <translation>在“Stage 时间线”上查看首次拉取失败之前的部分。Executor 丢失时，正在运行哪个任务？</translation>
    </message>
    <message>
        <source>Executor 0 was lost while it ran task 33 of stage 4. The same partition later took down executor 1. Both fetch failures are consequences.</source>
        <translation>Executor 0 在运行 Stage 4 的任务 33 时丢失。同一个分区后来又拖垮了 Executor 1。两次拉取失败都只是后果。</translation>
    </message>
    <message>
        <source>Find the exit code in the Executors tab. Then read spark.executor.extraJavaOptions in the Settings tab.</source>
        <translation>在“Executor”标签页中找到退出码，再到“配置”标签页中查看 spark.executor.extraJavaOptions。</translation>
    </message>
    <message>
        <source>Both executors exited with code 3, and -XX:+ExitOnOutOfMemoryError is set. Java quit at its first OutOfMemoryError, before Spark could report it. That points to the 512 MiB heap; a container kill would give 137.</source>
        <translation>两个 Executor 的退出码都是 3，并且设置了 -XX:+ExitOnOutOfMemoryError。Java 首次遇到 OutOfMemoryError 就退出了，Spark 来不及报告。这指向 512 MiB 的堆；若是容器被杀，退出码会是 137。</translation>
    </message>
    <message>
        <source>The task that died reported nothing. In stage 4, look for a bar marked as inferred.</source>
        <translation>异常终止的任务没有报告任何数据。在 Stage 4 中找到标为“推算”的柱子。</translation>
    </message>
    <message>
        <source>Finished tasks are only the survivors. Compare the missing one with them, and read line 10 of the job.</source>
        <translation>已完成的任务只是幸存者。把缺失的那个与它们对比，再看看作业的第 10 行。</translation>
    </message>
    <message>
        <source>80% of the scans carry depot_id -1, so they meet in one partition. The sort-merge join buffers all the scans of that key, about 2 kB each.</source>
        <translation>80% 的扫描记录的 depot_id 是 -1，所以都进入了同一个分区。排序合并 Join 会缓冲该 key 的所有记录，每条约 2 kB。</translation>
    </message>
    <message>
        <source>AQE&apos;s skew join is already on. Compare its size threshold in the Settings tab with the 40 MiB partition.</source>
        <translation>AQE 的倾斜 Join 已经启用。把“配置”标签页中它的大小阈值与这个 40 MiB 的分区比一比。</translation>
    </message>
    <message>
        <source>Have the hot partition split. AQE can do that for this join, but only above its threshold, 256 MiB by default. Bring the threshold and the advisory size below the partition&apos;s compressed size.</source>
        <translation>拆分热点分区。AQE 可以为这个 Join 做拆分，但分区必须超过阈值（默认 256 MiB）。请把阈值和建议分区大小都调到该分区压缩后的大小以下。</translation>
    </message>
    <message>
        <source>Add a random salt to both tables</source>
        <translation>给两张表都随机加盐</translation>
    </message>
    <message>
        <source>Repartition both tables by depot_id</source>
        <translation>把两张表都按 depot_id 重分区</translation>
    </message>
    <message>
        <source>Every scan of depot -1 still lands in one partition. The explicit shuffle also stops AQE from splitting it.</source>
        <translation>站点 -1 的所有扫描记录仍会落入同一个分区。显式 Shuffle 还会阻止 AQE 拆分它。</translation>
    </message>
    <message>
        <source>AQE&apos;s skew threshold was lowered to 8 MiB and its advisory size to 4 MiB, which turned the join&apos;s 40 tasks into 51.</source>
        <translation>AQE 的倾斜阈值调低到 8 MiB，建议分区大小调低到 4 MiB，Join 的任务数由 40 个变为 51 个。</translation>
    </message>
    <message>
        <source>The task that matters often leaves no metrics. Subtract what the finished tasks read from what the earlier stages wrote, and you have its input.</source>
        <translation>关键的任务往往没有留下指标。用上游 Stage 的写入量减去已完成任务的读取量，就是它的输入量。</translation>
    </message>
    <message>
        <source>High: a message states it, or two independent kinds of evidence agree. Medium: it is inferred. Low: it is the likeliest of several. The limit can be certain while the cause is not.</source>
        <translation>高：有消息明确指出，或两类独立的证据相互印证。中：由推断得出。低：几种可能中最可能的一种。即使原因不确定，触及的上限也可能是确定的。</translation>
    </message>
    <message>
        <source>Wide rows</source>
        <translation>宽行</translation>
    </message>
    <message>
        <source>One row, or a batch with a fixed number of rows, is too large. More partitions do not help; smaller batches or shorter values do.</source>
        <translation>单行或行数固定的一个批次过大。增加分区没有用；应减小批次或缩短值。</translation>
    </message>
    <message>
        <source>Unsplit input</source>
        <translation>输入未拆分</translation>
    </message>
    <message>
        <source>One task must take a whole file, row group or query result, because Spark cannot divide it.</source>
        <translation>Spark 无法拆分，只能由一个任务处理整个文件、行组或查询结果。</translation>
    </message>
    <message>
        <source>Too many buffers</source>
        <translation>缓冲区过多</translation>
    </message>
    <message>
        <source>Many open files, columns or streams each keep a buffer at the same time.</source>
        <translation>许多打开的文件、列或流同时各占一个缓冲区。</translation>
    </message>
    <message>
        <source>Growing state</source>
        <translation>状态增长</translation>
    </message>
    <message>
        <source>A stream keeps more keys with every batch, because no watermark or timeout removes them.</source>
        <translation>没有水位线或超时来清除 key，流保留的 key 每个批次都在增加。</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>One batch of a stream takes all the input that was waiting. A watermark moves only between batches.</source>
        <translation>流的一个批次读入了所有积压的输入。水位线只在批次之间推进。</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>泄漏</translation>
    </message>
    <message>
        <source>Something is kept for each iteration or batch and never released, so what collections leave rises slowly.</source>
        <translation>每次迭代或每个批次都留下一些从不释放的对象，因此垃圾回收后的内存占用缓慢上升。</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>模型大小</translation>
    </message>
    <message>
        <source>A model or its training statistics are too large, however little input there is.</source>
        <translation>无论输入多么少，模型或其训练统计量都过大。</translation>
    </message>
    <message>
        <source>The rows that the vectorized Parquet reader holds at once, however long they are. Default 4,096.</source>
        <translation>Parquet 向量化读取器一次持有的行数，不论每行多长。默认 4,096。</translation>
    </message>
    <message>
        <source>The rows that the vectorized ORC reader holds at once, however long they are. Default 4,096.</source>
        <translation>ORC 向量化读取器一次持有的行数，不论每行多长。默认 4,096。</translation>
    </message>
    <message>
        <source>The rows in one batch of a cached DataFrame. Each batch is built whole on the heap. Default 10,000.</source>
        <translation>缓存的 DataFrame 每个批次的行数。每个批次都在堆上完整构建。默认 10,000。</translation>
    </message>
    <message>
        <source>Reading a JDBC result</source>
        <translation>读取 JDBC 结果</translation>
    </message>
    <message>
        <source>one task takes a whole query result</source>
        <translation>一个任务读入整个查询结果</translation>
    </message>
    <message>
        <source>Set the reader&apos;s fetchsize option</source>
        <translation>设置读取器的 fetchsize 选项</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s driver otherwise keeps the whole result. MySQL also needs useCursorFetch=true in the URL.</source>
        <translation>否则 PostgreSQL 的驱动会保留整个结果。MySQL 还需要在 URL 中加上 useCursorFetch=true。</translation>
    </message>
    <message>
        <source>Split the query over several tasks</source>
        <translation>将查询拆分给多个任务</translation>
    </message>
    <message>
        <source>Set partitionColumn, lowerBound, upperBound and numPartitions together, with dbtable. Without them one task reads every row.</source>
        <translation>同时设置 partitionColumn、lowerBound、upperBound 和 numPartitions，并配合 dbtable 使用。否则所有行都由一个任务读取。</translation>
    </message>
    <message>
        <source>Filling Oracle&apos;s fetch buffers</source>
        <translation>填充 Oracle 的拉取缓冲区</translation>
    </message>
    <message>
        <source>one fetch of rows is too large</source>
        <translation>一次拉取的数据过大</translation>
    </message>
    <message>
        <source>Lower the reader&apos;s fetchsize option</source>
        <translation>调低读取器的 fetchsize 选项</translation>
    </message>
    <message>
        <source>The driver holds that many rows at once. Older Oracle drivers reserve each column&apos;s declared width for every row.</source>
        <translation>JDBC 驱动会一次持有这么多行。较旧的 Oracle 驱动会按各列声明的宽度为每一行预留空间。</translation>
    </message>
    <message>
        <source>Select only the columns that the job needs</source>
        <translation>只选择作业需要的列</translation>
    </message>
    <message>
        <source>The reader loads only the columns that the query uses, so leave out the largest ones.</source>
        <translation>读取器只加载查询用到的列，所以请去掉最大的那些列。</translation>
    </message>
    <message>
        <source>Filling a JDBC insert batch</source>
        <translation>填充 JDBC 插入批次</translation>
    </message>
    <message>
        <source>one batch of inserted rows is too large</source>
        <translation>一批插入的行过大</translation>
    </message>
    <message>
        <source>Lower the writer&apos;s batchsize option</source>
        <translation>调低写入器的 batchsize 选项</translation>
    </message>
    <message>
        <source>Each task keeps that many rows until it sends them. The default is 1,000.</source>
        <translation>每个任务在发送前会保留这么多行。默认 1,000。</translation>
    </message>
    <message>
        <source>Writing rows through JDBC</source>
        <translation>通过 JDBC 写入行</translation>
    </message>
    <message>
        <source>Replaying a Delta table&apos;s log</source>
        <translation>重放 Delta 表的日志</translation>
    </message>
    <message>
        <source>the table has very many files</source>
        <translation>表的文件非常多</translation>
    </message>
    <message>
        <source>Raise spark.databricks.delta.snapshotPartitions</source>
        <translation>调高 spark.databricks.delta.snapshotPartitions</translation>
    </message>
    <message>
        <source>Each task holds its share of the table&apos;s file entries. The default is 50 tasks.</source>
        <translation>每个任务持有表的一部分文件条目。默认 50 个任务。</translation>
    </message>
    <message>
        <source>Compact the table with OPTIMIZE</source>
        <translation>用 OPTIMIZE 合并表文件</translation>
    </message>
    <message>
        <source>Delta&apos;s log keeps an entry for every file, so fewer files need less memory.</source>
        <translation>Delta 日志为每个文件保留一个条目，所以文件越少，所需内存越少。</translation>
    </message>
    <message>
        <source>Listing a Delta table&apos;s files</source>
        <translation>列出 Delta 表的文件</translation>
    </message>
    <message>
        <source>Filter on the table&apos;s partition columns</source>
        <translation>按表的分区列过滤</translation>
    </message>
    <message>
        <source>Only the files of the matching partitions are then listed.</source>
        <translation>这样只会列出匹配分区的文件。</translation>
    </message>
    <message>
        <source>Rows of other partitions are left out.</source>
        <translation>其他分区的行会被排除。</translation>
    </message>
    <message>
        <source>Writing a Delta checkpoint</source>
        <translation>写入 Delta checkpoint</translation>
    </message>
    <message>
        <source>Write the checkpoint in several parts</source>
        <translation>将 checkpoint 分成多个部分写入</translation>
    </message>
    <message>
        <source>Set spark.databricks.delta.checkpoint.partSize to the most entries that one task should write.</source>
        <translation>将 spark.databricks.delta.checkpoint.partSize 设为单个任务最多写入的条目数。</translation>
    </message>
    <message>
        <source>Committing to a Delta table</source>
        <translation>提交到 Delta 表</translation>
    </message>
    <message>
        <source>one commit lists very many files</source>
        <translation>一次提交包含的文件非常多</translation>
    </message>
    <message>
        <source>Write fewer files in each commit</source>
        <translation>减少每次提交写入的文件</translation>
    </message>
    <message>
        <source>The driver holds an entry for every written file. Use fewer, larger files, or load a few partitions at a time.</source>
        <translation>Driver 为每个写入的文件保留一个条目。请使用更少、更大的文件，或每次只加载几个分区。</translation>
    </message>
    <message>
        <source>Running a Delta MERGE</source>
        <translation>执行 Delta MERGE</translation>
    </message>
    <message>
        <source>Name the target&apos;s partitions in the MERGE condition</source>
        <translation>在 MERGE 条件中指明目标表的分区</translation>
    </message>
    <message>
        <source>Delta then searches only those partitions for matches.</source>
        <translation>这样 Delta 只在这些分区中查找匹配项。</translation>
    </message>
    <message>
        <source>Rows in other partitions no longer match.</source>
        <translation>其他分区中的行不再匹配。</translation>
    </message>
    <message>
        <source>Decoding a batch of Iceberg rows</source>
        <translation>解码一批 Iceberg 行</translation>
    </message>
    <message>
        <source>a batch of Iceberg rows is too large</source>
        <translation>一批 Iceberg 行过大</translation>
    </message>
    <message>
        <source>Lower read.parquet.vectorization.batch-size</source>
        <translation>调低 read.parquet.vectorization.batch-size</translation>
    </message>
    <message>
        <source>This table property is 5,000 rows by default. The reader&apos;s batch-size option overrides it; Spark&apos;s own batch size is not obeyed.</source>
        <translation>此表属性默认为 5,000 行。读取器的 batch-size 选项可以覆盖它；Spark 自己的批次大小不起作用。</translation>
    </message>
    <message>
        <source>Turn off Iceberg&apos;s vectorized reader</source>
        <translation>关闭 Iceberg 的向量化读取器</translation>
    </message>
    <message>
        <source>With spark.sql.iceberg.vectorization.enabled=false it decodes one row at a time, more slowly.</source>
        <translation>设置 spark.sql.iceberg.vectorization.enabled=false 后会逐行解码，速度较慢。</translation>
    </message>
    <message>
        <source>Reading an Iceberg table&apos;s manifests</source>
        <translation>读取 Iceberg 表的清单文件</translation>
    </message>
    <message>
        <source>Compact the table with rewrite_data_files</source>
        <translation>用 rewrite_data_files 合并表文件</translation>
    </message>
    <message>
        <source>This procedure merges small files and applies their deletes, so later reads hold less.</source>
        <translation>此存储过程会合并小文件并应用其删除记录，使之后的读取占用更少内存。</translation>
    </message>
    <message>
        <source>Parsing an Iceberg table&apos;s metadata</source>
        <translation>解析 Iceberg 表的元数据</translation>
    </message>
    <message>
        <source>the table keeps a very long history</source>
        <translation>表保留的历史非常长</translation>
    </message>
    <message>
        <source>Remove old snapshots with expire_snapshots</source>
        <translation>用 expire_snapshots 清除旧快照</translation>
    </message>
    <message>
        <source>The metadata file lists every snapshot that is kept, and is read whole.</source>
        <translation>元数据文件列出了保留的所有快照，并且会被整个读入。</translation>
    </message>
    <message>
        <source>Time travel to those snapshots ends.</source>
        <translation>无法再通过时间旅行访问这些快照。</translation>
    </message>
    <message>
        <source>Committing to an Iceberg table</source>
        <translation>提交到 Iceberg 表</translation>
    </message>
    <message>
        <source>Loading Iceberg delete files</source>
        <translation>加载 Iceberg 删除文件</translation>
    </message>
    <message>
        <source>one task holds all the deletes for its files</source>
        <translation>一个任务持有其文件的所有删除记录</translation>
    </message>
    <message>
        <source>Writing many Iceberg partitions at once</source>
        <translation>同时写入多个 Iceberg 分区</translation>
    </message>
    <message>
        <source>each task keeps a file open for every partition</source>
        <translation>每个任务都为每个分区打开一个文件</translation>
    </message>
    <message>
        <source>Set the writer&apos;s fanout-enabled option to false</source>
        <translation>将写入器的 fanout-enabled 选项设为 false</translation>
    </message>
    <message>
        <source>Each task then keeps one file open. Rows must arrive sorted by partition, which recent Iceberg versions ask Spark to do.</source>
        <translation>这样每个任务只打开一个文件。行必须事先按分区排序，较新的 Iceberg 版本会要求 Spark 这样做。</translation>
    </message>
    <message>
        <source>Set the table property write.distribution-mode to hash</source>
        <translation>将表属性 write.distribution-mode 设为 hash</translation>
    </message>
    <message>
        <source>Rows are then shuffled by partition, so each task writes few partitions.</source>
        <translation>这样行会按分区进行 Shuffle，每个任务只写入少数分区。</translation>
    </message>
    <message>
        <source>Committing to a Hudi table</source>
        <translation>提交到 Hudi 表</translation>
    </message>
    <message>
        <source>Looking up keys in Hudi&apos;s index</source>
        <translation>在 Hudi 索引中查找 key</translation>
    </message>
    <message>
        <source>one task checks too many record keys</source>
        <translation>一个任务检查的记录 key 过多</translation>
    </message>
    <message>
        <source>Spread Hudi&apos;s index lookup over more tasks</source>
        <translation>将 Hudi 的索引查找分散到更多任务</translation>
    </message>
    <message>
        <source>For a Bloom index, raise hoodie.bloom.index.parallelism and lower hoodie.bloom.index.keys.per.bucket (10 million).</source>
        <translation>对于 Bloom 索引，调高 hoodie.bloom.index.parallelism，并调低 hoodie.bloom.index.keys.per.bucket（1000 万）。</translation>
    </message>
    <message>
        <source>Merging updates into a Hudi file</source>
        <translation>将更新合并到 Hudi 文件</translation>
    </message>
    <message>
        <source>one task holds all the updates for a file</source>
        <translation>一个任务持有一个文件的所有更新</translation>
    </message>
    <message>
        <source>Make Hudi&apos;s merge spill sooner</source>
        <translation>让 Hudi 的合并更早溢写</translation>
    </message>
    <message>
        <source>Lower hoodie.memory.merge.fraction (0.6), or set hoodie.memory.merge.max.size in bytes, which overrides it.</source>
        <translation>调低 hoodie.memory.merge.fraction（0.6），或设置优先级更高的 hoodie.memory.merge.max.size（单位为字节）。</translation>
    </message>
    <message>
        <source>Writing a Hudi log block</source>
        <translation>写入 Hudi 日志块</translation>
    </message>
    <message>
        <source>each task buffers a whole log block</source>
        <translation>每个任务缓冲整个日志块</translation>
    </message>
    <message>
        <source>Write smaller Hudi log blocks</source>
        <translation>写入更小的 Hudi 日志块</translation>
    </message>
    <message>
        <source>A block is held whole when it is written or read. Lower the writer&apos;s hoodie.logfile.data.block.max.size (256 MiB).</source>
        <translation>读写时整个块都在内存中。请调低写入器的 hoodie.logfile.data.block.max.size（256 MiB）。</translation>
    </message>
    <message>
        <source>Merging Hudi&apos;s log files</source>
        <translation>合并 Hudi 的日志文件</translation>
    </message>
    <message>
        <source>one task merges all the log files of a file group</source>
        <translation>一个任务合并一个文件组的所有日志文件</translation>
    </message>
    <message>
        <source>Compact the Hudi table more often</source>
        <translation>更频繁地对 Hudi 表执行 Compaction</translation>
    </message>
    <message>
        <source>Fewer log files then wait to be merged. Lower hoodie.compact.inline.max.delta.commits (5), and check that compaction runs.</source>
        <translation>这样等待合并的日志文件会更少。调低 hoodie.compact.inline.max.delta.commits（5），并确认 Compaction 确实在运行。</translation>
    </message>
    <message>
        <source>Make Hudi&apos;s compaction spill sooner</source>
        <translation>让 Hudi 的 Compaction 更早溢写</translation>
    </message>
    <message>
        <source>Lower hoodie.memory.compaction.fraction (0.6), or set hoodie.memory.compaction.max.size in bytes, which overrides it.</source>
        <translation>调低 hoodie.memory.compaction.fraction（0.6），或设置优先级更高的 hoodie.memory.compaction.max.size（单位为字节）。</translation>
    </message>
    <message>
        <source>Loading Hudi&apos;s timeline</source>
        <translation>加载 Hudi 的时间线</translation>
    </message>
    <message>
        <source>Archive fewer Hudi commits at a time</source>
        <translation>减少每次归档的 Hudi 提交数</translation>
    </message>
    <message>
        <source>The archiver holds hoodie.commits.archival.batch commits at once, 10 by default.</source>
        <translation>归档程序一次持有 hoodie.commits.archival.batch 个提交，默认 10 个。</translation>
    </message>
    <message>
        <source>Listing a Hudi table&apos;s files</source>
        <translation>列出 Hudi 表的文件</translation>
    </message>
    <message>
        <source>Let Hudi&apos;s view of the files spill to disk</source>
        <translation>让 Hudi 的文件视图溢写到磁盘</translation>
    </message>
    <message>
        <source>For a writer, set hoodie.filesystem.view.type to SPILLABLE_DISK. The default keeps every listed file in memory.</source>
        <translation>对于写入器，将 hoodie.filesystem.view.type 设为 SPILLABLE_DISK。默认会把列出的所有文件都保留在内存中。</translation>
    </message>
    <message>
        <source>Fetching records from Kafka</source>
        <translation>从 Kafka 拉取记录</translation>
    </message>
    <message>
        <source>one batch takes all the waiting Kafka records</source>
        <translation>一个批次读入所有积压的 Kafka 记录</translation>
    </message>
    <message>
        <source>Set the source&apos;s maxOffsetsPerTrigger option</source>
        <translation>设置数据源的 maxOffsetsPerTrigger 选项</translation>
    </message>
    <message>
        <source>It caps the records in each new batch; a failed batch runs again as it was, and Trigger.Once ignores it. DStreams use spark.streaming.kafka.maxRatePerPartition.</source>
        <translation>它限制每个新批次的记录数；失败的批次会按原样重跑，Trigger.Once 则会忽略它。DStream 使用 spark.streaming.kafka.maxRatePerPartition。</translation>
    </message>
    <message>
        <source>Fetch less from Kafka at a time</source>
        <translation>减少每次从 Kafka 拉取的数据</translation>
    </message>
    <message>
        <source>Lower the source&apos;s options kafka.max.partition.fetch.bytes (1 MiB) and kafka.max.poll.records (500).</source>
        <translation>调低数据源的 kafka.max.partition.fetch.bytes（1 MiB）和 kafka.max.poll.records（500）选项。</translation>
    </message>
    <message>
        <source>Check that kafka.security.protocol matches the broker</source>
        <translation>确认 kafka.security.protocol 与 Broker 一致</translation>
    </message>
    <message>
        <source>A plaintext client reads a TLS broker&apos;s reply as a length of about 336 MiB, and allocates it.</source>
        <translation>明文客户端会把 TLS Broker 的响应误读为约 336 MiB 的长度，并据此分配内存。</translation>
    </message>
    <message>
        <source>Receiving a Kafka broker&apos;s reply</source>
        <translation>接收 Kafka Broker 的响应</translation>
    </message>
    <message>
        <source>Sending records to Kafka</source>
        <translation>向 Kafka 发送记录</translation>
    </message>
    <message>
        <source>each Kafka producer buffers its unsent records</source>
        <translation>每个 Kafka 生产者都缓冲未发送的记录</translation>
    </message>
    <message>
        <source>Lower the sink&apos;s kafka.buffer.memory option</source>
        <translation>调低 Sink 的 kafka.buffer.memory 选项</translation>
    </message>
    <message>
        <source>Each producer buffers up to that much, 32 MiB by default. In your own code, share one producer in each executor.</source>
        <translation>每个生产者最多缓冲这么多数据，默认 32 MiB。在你自己的代码中，请让每个 Executor 共用一个生产者。</translation>
    </message>
    <message>
        <source>Buffering an upload to S3</source>
        <translation>缓冲上传到 S3 的数据</translation>
    </message>
    <message>
        <source>each open file buffers its upload in memory</source>
        <translation>每个打开的文件都在内存中缓冲待上传的数据</translation>
    </message>
    <message>
        <source>Buffer uploads on disk</source>
        <translation>在磁盘上缓冲待上传的数据</translation>
    </message>
    <message>
        <source>With fs.s3a.fast.upload.buffer set to array or bytebuffer, each open file keeps several blocks in memory. The default, disk, needs Hadoop 2.8.</source>
        <translation>fs.s3a.fast.upload.buffer 设为 array 或 bytebuffer 时，每个打开的文件都会在内存中保留多个块。默认值 disk 需要 Hadoop 2.8。</translation>
    </message>
    <message>
        <source>Keep fewer files open in each task</source>
        <translation>减少每个任务打开的文件</translation>
    </message>
    <message>
        <source>Each open file has its own buffers. Sort each task&apos;s rows by the partition columns, and leave spark.sql.maxConcurrentOutputFileWriters at 0.</source>
        <translation>每个打开的文件都有自己的缓冲区。请将每个任务的行按分区列排序，并让 spark.sql.maxConcurrentOutputFileWriters 保持为 0。</translation>
    </message>
    <message>
        <source>Buffering an upload to Azure storage</source>
        <translation>缓冲上传到 Azure 存储的数据</translation>
    </message>
    <message>
        <source>Set fs.azure.data.blocks.buffer to disk. Versions without that setting hold less with a lower fs.azure.write.max.requests.to.queue.</source>
        <translation>将 fs.azure.data.blocks.buffer 设为 disk。没有此配置的版本可调低 fs.azure.write.max.requests.to.queue 来减少占用。</translation>
    </message>
    <message>
        <source>Buffering an upload to Cloud Storage</source>
        <translation>缓冲上传到 Cloud Storage 的数据</translation>
    </message>
    <message>
        <source>Upload in smaller chunks</source>
        <translation>以更小的分块上传</translation>
    </message>
    <message>
        <source>Each open file keeps one chunk of fs.gs.outputstream.upload.chunk.size, by default 64 MiB, or 24 MiB in newer connectors.</source>
        <translation>每个打开的文件保留一个大小为 fs.gs.outputstream.upload.chunk.size 的分块，默认 64 MiB，较新的连接器中为 24 MiB。</translation>
    </message>
    <message>
        <source>Reading files in Photon</source>
        <translation>在 Photon 中读取文件</translation>
    </message>
    <message>
        <source>a batch of decoded columns is too large</source>
        <translation>一批解码后的列过大</translation>
    </message>
    <message>
        <source>Select only the columns that you need</source>
        <translation>只选择需要的列</translation>
    </message>
    <message>
        <source>A batch holds every selected column. Long strings and nested values weigh most.</source>
        <translation>一个批次包含所有选中的列。长字符串和嵌套值占用最多。</translation>
    </message>
    <message>
        <source>Lower spark.sql.files.maxPartitionBytes</source>
        <translation>调低 spark.sql.files.maxPartitionBytes</translation>
    </message>
    <message>
        <source>Each task then reads less (default 128 MiB). A row group or a gzip file is never split.</source>
        <translation>这样每个任务读取的数据更少（默认 128 MiB）。行组或 gzip 文件绝不会被拆分。</translation>
    </message>
    <message>
        <source>Run this job without Photon</source>
        <translation>不使用 Photon 运行此作业</translation>
    </message>
    <message>
        <source>Clear Use Photon Acceleration in the cluster&apos;s settings. Serverless compute and SQL warehouses always use Photon.</source>
        <translation>在集群设置中取消勾选 Use Photon Acceleration。Serverless 计算和 SQL 仓库始终使用 Photon。</translation>
    </message>
    <message>
        <source>Sorting in Photon</source>
        <translation>在 Photon 中排序</translation>
    </message>
    <message>
        <source>a partition is too large to sort in native memory</source>
        <translation>分区过大，无法在本地内存中排序</translation>
    </message>
    <message>
        <source>Split the shuffle into more partitions</source>
        <translation>将 Shuffle 拆成更多分区</translation>
    </message>
    <message>
        <source>Raise spark.sql.shuffle.partitions. Adaptive execution merges them again unless spark.sql.adaptive.advisoryPartitionSizeInBytes is lowered too.</source>
        <translation>调高 spark.sql.shuffle.partitions。除非同时调低 spark.sql.adaptive.advisoryPartitionSizeInBytes，否则自适应执行会把它们重新合并。</translation>
    </message>
    <message>
        <source>Building a broadcast table in Photon</source>
        <translation>在 Photon 中构建广播表</translation>
    </message>
    <message>
        <source>a broadcast table is held whole</source>
        <translation>整张广播表都在内存中</translation>
    </message>
    <message>
        <source>Turn off automatic broadcast joins</source>
        <translation>关闭自动广播 Join</translation>
    </message>
    <message>
        <source>Databricks has a second threshold for adaptive execution, so set both to -1. Broadcast hints still apply, so remove them too.</source>
        <translation>Databricks 的自适应执行另有一个阈值，所以两个都要设为 -1。广播 Hint 仍会生效，也要去掉。</translation>
    </message>
    <message>
        <source>Refresh the statistics of the joined tables</source>
        <translation>刷新参与 Join 的表的统计信息</translation>
    </message>
    <message>
        <source>Run ANALYZE TABLE with COMPUTE STATISTICS. Old statistics can make a large table look small.</source>
        <translation>运行带 COMPUTE STATISTICS 的 ANALYZE TABLE。过时的统计信息会让大表显得很小。</translation>
    </message>
    <message>
        <source>Write NOT IN as NOT EXISTS</source>
        <translation>将 NOT IN 写成 NOT EXISTS</translation>
    </message>
    <message>
        <source>A NOT IN subquery is broadcast whatever its size.</source>
        <translation>NOT IN 子查询无论多大都会被广播。</translation>
    </message>
    <message>
        <source>The result differs where the compared columns hold nulls.</source>
        <translation>如果比较的列含有 null，结果会不同。</translation>
    </message>
    <message>
        <source>Building a hash join in Photon</source>
        <translation>在 Photon 中构建哈希 Join</translation>
    </message>
    <message>
        <source>one side of a join is held as a hash table</source>
        <translation>Join 的一侧以哈希表形式保存在内存中</translation>
    </message>
    <message>
        <source>Aggregating in Photon</source>
        <translation>在 Photon 中聚合</translation>
    </message>
    <message>
        <source>a partition has too many groups, or too large ones</source>
        <translation>分区中的分组过多或过大</translation>
    </message>
    <message>
        <source>Avoid aggregates that keep every value</source>
        <translation>避免使用保留所有值的聚合</translation>
    </message>
    <message>
        <source>collect_list, collect_set and percentile keep all values of a group. approx_percentile keeps a small summary.</source>
        <translation>collect_list、collect_set 和 percentile 会保留分组的所有值。approx_percentile 只保留一份很小的摘要。</translation>
    </message>
    <message>
        <source>The results become estimates.</source>
        <translation>结果会变为估计值。</translation>
    </message>
    <message>
        <source>Writing a shuffle in Photon</source>
        <translation>在 Photon 中写入 Shuffle</translation>
    </message>
    <message>
        <source>rows are buffered for every output partition</source>
        <translation>每个输出分区都要缓冲行</translation>
    </message>
    <message>
        <source>Writing files in Photon</source>
        <translation>在 Photon 中写入文件</translation>
    </message>
    <message>
        <source>each open file buffers all of its columns</source>
        <translation>每个打开的文件都缓冲其所有列</translation>
    </message>
    <message>
        <source>Running a query in Photon</source>
        <translation>在 Photon 中运行查询</translation>
    </message>
    <message>
        <source>the engine&apos;s native memory outgrew its allowance</source>
        <translation>引擎的本地内存超出了配额</translation>
    </message>
    <message>
        <source>Run fewer tasks on each executor</source>
        <translation>减少每个 Executor 上运行的任务</translation>
    </message>
    <message>
        <source>Running tasks share the off-heap pool. Lower spark.executor.cores or raise spark.task.cpus.</source>
        <translation>运行中的任务共用堆外内存池。请调低 spark.executor.cores 或调高 spark.task.cpus。</translation>
    </message>
    <message>
        <source>Reading files in Gluten</source>
        <translation>在 Gluten 中读取文件</translation>
    </message>
    <message>
        <source>Lower spark.gluten.sql.columnar.maxBatchSize</source>
        <translation>调低 spark.gluten.sql.columnar.maxBatchSize</translation>
    </message>
    <message>
        <source>A batch has up to 4,096 rows by default, however wide they are.</source>
        <translation>默认每个批次最多 4,096 行，不论每行多宽。</translation>
    </message>
    <message>
        <source>Sorting in Gluten</source>
        <translation>在 Gluten 中排序</translation>
    </message>
    <message>
        <source>Leave this operator to Spark</source>
        <translation>将此算子交给 Spark</translation>
    </message>
    <message>
        <source>With spark.gluten.sql.columnar.sort at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>spark.gluten.sql.columnar.sort 为 false 时，会改用 Spark 自己的算子。它可以溢写，但通常较慢。</translation>
    </message>
    <message>
        <source>Building a hash join in Gluten</source>
        <translation>在 Gluten 中构建哈希 Join</translation>
    </message>
    <message>
        <source>Stop Gluten from forcing hash joins</source>
        <translation>禁止 Gluten 强制使用哈希 Join</translation>
    </message>
    <message>
        <source>spark.gluten.sql.columnar.forceShuffledHashJoin is on by default and replaces sort-merge joins. It does not affect broadcast joins.</source>
        <translation>spark.gluten.sql.columnar.forceShuffledHashJoin 默认开启，会替换排序合并 Join。它不影响广播 Join。</translation>
    </message>
    <message>
        <source>With spark.sql.autoBroadcastJoinThreshold at -1, both sides are shuffled. Broadcast hints still apply, so remove them too.</source>
        <translation>spark.sql.autoBroadcastJoinThreshold 为 -1 时，两侧都会 Shuffle。广播 Hint 仍会生效，也要去掉。</translation>
    </message>
    <message>
        <source>Aggregating in Gluten</source>
        <translation>在 Gluten 中聚合</translation>
    </message>
    <message>
        <source>Computing a window in Gluten</source>
        <translation>在 Gluten 中计算窗口</translation>
    </message>
    <message>
        <source>all rows of a window partition are held at once</source>
        <translation>一个窗口分区的所有行同时在内存中</translation>
    </message>
    <message>
        <source>With spark.gluten.sql.columnar.window at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>spark.gluten.sql.columnar.window 为 false 时，会改用 Spark 自己的算子。它可以溢写，但通常较慢。</translation>
    </message>
    <message>
        <source>Partition the window by more columns</source>
        <translation>按更多的列对窗口分区</translation>
    </message>
    <message>
        <source>Rows with the same PARTITION BY values go to one task. Without that clause, all rows do.</source>
        <translation>PARTITION BY 值相同的行会进入同一个任务。没有该子句时，所有行都会进入同一个任务。</translation>
    </message>
    <message>
        <source>The function runs over smaller groups.</source>
        <translation>函数将在更小的分组上计算。</translation>
    </message>
    <message>
        <source>Exploding arrays in Gluten</source>
        <translation>在 Gluten 中展开数组</translation>
    </message>
    <message>
        <source>explode multiplies a whole batch at once</source>
        <translation>explode 一次让整个批次成倍膨胀</translation>
    </message>
    <message>
        <source>Drop wide columns before explode</source>
        <translation>在 explode 之前去掉宽列</translation>
    </message>
    <message>
        <source>Every other column is copied for each element of the array.</source>
        <translation>对于数组的每个元素，其余各列都会复制一份。</translation>
    </message>
    <message>
        <source>Writing a shuffle in Gluten</source>
        <translation>在 Gluten 中写入 Shuffle</translation>
    </message>
    <message>
        <source>Use Gluten&apos;s sort-based shuffle</source>
        <translation>使用 Gluten 基于排序的 Shuffle</translation>
    </message>
    <message>
        <source>On Velox, set spark.gluten.sql.columnar.shuffle.sort.partitions.threshold below the number of partitions. The hash writer keeps buffers for each one.</source>
        <translation>在 Velox 上，将 spark.gluten.sql.columnar.shuffle.sort.partitions.threshold 设为小于分区数的值。哈希写入器会为每个分区保留缓冲区。</translation>
    </message>
    <message>
        <source>Building a broadcast table in Gluten</source>
        <translation>在 Gluten 中构建广播表</translation>
    </message>
    <message>
        <source>Converting rows and batches in Gluten</source>
        <translation>在 Gluten 中转换行与批次</translation>
    </message>
    <message>
        <source>a batch is copied between rows and columns</source>
        <translation>批次在行式和列式之间复制</translation>
    </message>
    <message>
        <source>Running a query in Gluten</source>
        <translation>在 Gluten 中运行查询</translation>
    </message>
    <message>
        <source>Reading Parquet in Comet</source>
        <translation>在 Comet 中读取 Parquet</translation>
    </message>
    <message>
        <source>Lower spark.comet.batchSize</source>
        <translation>调低 spark.comet.batchSize</translation>
    </message>
    <message>
        <source>A batch has up to 8,192 rows by default, however wide they are. Keep spark.comet.columnar.shuffle.batch.size (spark.comet.shuffle.jvm.batchSize in newer releases) no larger.</source>
        <translation>默认每个批次最多 8,192 行，不论每行多宽。spark.comet.columnar.shuffle.batch.size（较新版本中为 spark.comet.shuffle.jvm.batchSize）不应大于它。</translation>
    </message>
    <message>
        <source>Sorting in Comet</source>
        <translation>在 Comet 中排序</translation>
    </message>
    <message>
        <source>With spark.comet.exec.sort.enabled at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>spark.comet.exec.sort.enabled 为 false 时，会改用 Spark 自己的算子。它可以溢写，但通常较慢。</translation>
    </message>
    <message>
        <source>Building a hash join in Comet</source>
        <translation>在 Comet 中构建哈希 Join</translation>
    </message>
    <message>
        <source>Keep sort-merge joins in Comet</source>
        <translation>在 Comet 中保留排序合并 Join</translation>
    </message>
    <message>
        <source>Comet&apos;s hash join cannot spill. Leave spark.comet.exec.replaceSortMergeJoin off (spark.comet.exec.forceShuffledHashJoin in newer releases).</source>
        <translation>Comet 的哈希 Join 无法溢写。请让 spark.comet.exec.replaceSortMergeJoin 保持关闭（较新版本中为 spark.comet.exec.forceShuffledHashJoin）。</translation>
    </message>
    <message>
        <source>Merging a join in Comet</source>
        <translation>在 Comet 中执行合并 Join</translation>
    </message>
    <message>
        <source>all rows with one join key are held at once</source>
        <translation>同一 Join key 的所有行同时在内存中</translation>
    </message>
    <message>
        <source>With spark.comet.exec.sortMergeJoin.enabled at false, Spark&apos;s own, usually slower join runs. With the lower threshold it spills a key&apos;s rows, except in a full outer join.</source>
        <translation>spark.comet.exec.sortMergeJoin.enabled 为 false 时，会运行 Spark 自己的 Join，通常较慢。调低阈值后，它会溢写同一个 key 的行，但全外 Join 除外。</translation>
    </message>
    <message>
        <source>Aggregating in Comet</source>
        <translation>在 Comet 中聚合</translation>
    </message>
    <message>
        <source>Writing a shuffle in Comet</source>
        <translation>在 Comet 中写入 Shuffle</translation>
    </message>
    <message>
        <source>Building a broadcast table in Comet</source>
        <translation>在 Comet 中构建广播表</translation>
    </message>
    <message>
        <source>Running a query in Comet</source>
        <translation>在 Comet 中运行查询</translation>
    </message>
    <message>
        <source>Reading files on the GPU</source>
        <translation>在 GPU 上读取文件</translation>
    </message>
    <message>
        <source>Lower spark.rapids.sql.reader.batchSizeBytes</source>
        <translation>调低 spark.rapids.sql.reader.batchSizeBytes</translation>
    </message>
    <message>
        <source>It is a soft limit on what the reader decodes for one batch (default 2 GiB).</source>
        <translation>它是读取器每个批次解码量的软上限（默认 2 GiB）。</translation>
    </message>
    <message>
        <source>Run one task at a time on each GPU</source>
        <translation>每个 GPU 一次只运行一个任务</translation>
    </message>
    <message>
        <source>Set spark.rapids.sql.concurrentGpuTasks to 1. Newer releases adjust it unless spark.rapids.sql.concurrentGpuTasks.dynamic is false.</source>
        <translation>将 spark.rapids.sql.concurrentGpuTasks 设为 1。较新版本会自动调整它，除非 spark.rapids.sql.concurrentGpuTasks.dynamic 为 false。</translation>
    </message>
    <message>
        <source>Sorting on the GPU</source>
        <translation>在 GPU 上排序</translation>
    </message>
    <message>
        <source>Lower spark.rapids.sql.batchSizeBytes</source>
        <translation>调低 spark.rapids.sql.batchSizeBytes</translation>
    </message>
    <message>
        <source>It is the target size of a batch (1 GiB by default, 2 GiB in old releases). A task needs several times that.</source>
        <translation>它是批次的目标大小（默认 1 GiB，旧版本中为 2 GiB）。一个任务需要的内存是它的数倍。</translation>
    </message>
    <message>
        <source>Joining on the GPU</source>
        <translation>在 GPU 上执行 Join</translation>
    </message>
    <message>
        <source>Aggregating on the GPU</source>
        <translation>在 GPU 上聚合</translation>
    </message>
    <message>
        <source>Computing a window on the GPU</source>
        <translation>在 GPU 上计算窗口</translation>
    </message>
    <message>
        <source>With spark.rapids.sql.exec.WindowExec at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>spark.rapids.sql.exec.WindowExec 为 false 时，会改用 Spark 自己的算子。它可以溢写，但通常较慢。</translation>
    </message>
    <message>
        <source>Exploding arrays on the GPU</source>
        <translation>在 GPU 上展开数组</translation>
    </message>
    <message>
        <source>Partitioning a shuffle on the GPU</source>
        <translation>在 GPU 上划分 Shuffle 分区</translation>
    </message>
    <message>
        <source>each running task copies a whole batch to split it</source>
        <translation>每个运行中的任务都要复制整个批次才能拆分它</translation>
    </message>
    <message>
        <source>Copying shuffled batches to the GPU</source>
        <translation>将 Shuffle 后的批次复制到 GPU</translation>
    </message>
    <message>
        <source>each running task gathers a whole batch</source>
        <translation>每个运行中的任务都汇集一整个批次</translation>
    </message>
    <message>
        <source>Building a broadcast table in RAPIDS</source>
        <translation>在 RAPIDS 中构建广播表</translation>
    </message>
    <message>
        <source>Allocating host memory in RAPIDS</source>
        <translation>在 RAPIDS 中分配主机内存</translation>
    </message>
    <message>
        <source>Running a query on the GPU</source>
        <translation>在 GPU 上运行查询</translation>
    </message>
    <message>
        <source>too many tasks share one GPU</source>
        <translation>共用一个 GPU 的任务过多</translation>
    </message>
    <message>
        <source>Loading a Parquet row group</source>
        <translation>加载 Parquet 行组</translation>
    </message>
    <message>
        <source>one task loads a whole Parquet row group</source>
        <translation>一个任务加载整个 Parquet 行组</translation>
    </message>
    <message>
        <source>Rewrite the input with smaller row groups</source>
        <translation>用更小的行组重写输入</translation>
    </message>
    <message>
        <source>A row group cannot be shared between tasks. Lower parquet.block.size in the job that writes it, or row_group_size in PyArrow.</source>
        <translation>一个行组无法由多个任务分担。请在写入它的作业中调低 parquet.block.size，或在 PyArrow 中调低 row_group_size。</translation>
    </message>
    <message>
        <source>Decoding a batch of Parquet rows</source>
        <translation>解码一批 Parquet 行</translation>
    </message>
    <message>
        <source>a batch of Parquet rows is too large</source>
        <translation>一批 Parquet 行过大</translation>
    </message>
    <message>
        <source>Unpacking a Parquet page</source>
        <translation>解压 Parquet 页</translation>
    </message>
    <message>
        <source>single records are very large</source>
        <translation>单条记录非常大</translation>
    </message>
    <message>
        <source>Reading Parquet row by row</source>
        <translation>逐行读取 Parquet</translation>
    </message>
    <message>
        <source>Reading a Parquet footer</source>
        <translation>读取 Parquet Footer</translation>
    </message>
    <message>
        <source>Rewrite the input with fewer row groups in a file</source>
        <translation>重写输入，减少每个文件的行组数</translation>
    </message>
    <message>
        <source>A footer describes every column of every row group. If the file is small, check whether it is damaged.</source>
        <translation>Footer 描述了每个行组的每一列。如果文件很小，请检查它是否已损坏。</translation>
    </message>
    <message>
        <source>Merging the files&apos; schemas</source>
        <translation>合并各文件的 Schema</translation>
    </message>
    <message>
        <source>the footers of many files are read at once</source>
        <translation>同时读取了许多文件的 Footer</translation>
    </message>
    <message>
        <source>Give the reader a schema</source>
        <translation>为读取器指定 Schema</translation>
    </message>
    <message>
        <source>With schema(...) on the reader, Spark neither infers nor merges schemas.</source>
        <translation>在读取器上调用 schema(...) 后，Spark 既不推断也不合并 Schema。</translation>
    </message>
    <message>
        <source>Writing a Parquet summary file</source>
        <translation>写入 Parquet 摘要文件</translation>
    </message>
    <message>
        <source>Turn off Parquet summary files</source>
        <translation>关闭 Parquet 摘要文件</translation>
    </message>
    <message>
        <source>The driver reads every footer to write them. Set parquet.summary.metadata.level to NONE.</source>
        <translation>为了写入摘要文件，Driver 要读取所有 Footer。请将 parquet.summary.metadata.level 设为 NONE。</translation>
    </message>
    <message>
        <source>The _metadata and _common_metadata files are no longer written.</source>
        <translation>不再写入 _metadata 和 _common_metadata 文件。</translation>
    </message>
    <message>
        <source>Writing a Parquet file</source>
        <translation>写入 Parquet 文件</translation>
    </message>
    <message>
        <source>each open file buffers every column</source>
        <translation>每个打开的文件都缓冲所有列</translation>
    </message>
    <message>
        <source>Write smaller Parquet row groups</source>
        <translation>写入更小的 Parquet 行组</translation>
    </message>
    <message>
        <source>Each open file buffers up to spark.hadoop.parquet.block.size, 128 MiB by default. Iceberg obeys write.parquet.row-group-size-bytes instead, and Hudi hoodie.parquet.block.size.</source>
        <translation>每个打开的文件最多缓冲 spark.hadoop.parquet.block.size 的数据，默认 128 MiB。Iceberg 用的是 write.parquet.row-group-size-bytes，Hudi 用的是 hoodie.parquet.block.size。</translation>
    </message>
    <message>
        <source>Make the Parquet writer check its size sooner</source>
        <translation>让 Parquet 写入器更早检查大小</translation>
    </message>
    <message>
        <source>It buffers 100 rows or more between checks, too many if rows are huge. Lower spark.hadoop.parquet.page.size.row.check.min and spark.hadoop.parquet.page.size.row.check.max.</source>
        <translation>它在两次检查之间至少缓冲 100 行，行很大时就太多了。请调低 spark.hadoop.parquet.page.size.row.check.min 和 spark.hadoop.parquet.page.size.row.check.max。</translation>
    </message>
    <message>
        <source>Loading an ORC stripe</source>
        <translation>加载 ORC Stripe</translation>
    </message>
    <message>
        <source>one task loads a whole ORC stripe</source>
        <translation>一个任务加载整个 ORC Stripe</translation>
    </message>
    <message>
        <source>Rewrite the input with smaller stripes</source>
        <translation>用更小的 Stripe 重写输入</translation>
    </message>
    <message>
        <source>A stripe cannot be shared between tasks. Lower orc.stripe.size in the job that writes it.</source>
        <translation>一个 Stripe 无法由多个任务分担。请在写入它的作业中调低 orc.stripe.size。</translation>
    </message>
    <message>
        <source>Decoding a batch of ORC rows</source>
        <translation>解码一批 ORC 行</translation>
    </message>
    <message>
        <source>a batch of ORC rows is too large</source>
        <translation>一批 ORC 行过大</translation>
    </message>
    <message>
        <source>Filling a batch for an ORC file</source>
        <translation>为 ORC 文件填充批次</translation>
    </message>
    <message>
        <source>a batch of long values does not fit the writer</source>
        <translation>写入器容纳不下一批很长的值</translation>
    </message>
    <message>
        <source>Make the ORC writer buffer fewer rows</source>
        <translation>让 ORC 写入器少缓冲一些行</translation>
    </message>
    <message>
        <source>For huge rows, lower spark.sql.orc.columnarWriterBatchSize (1,024) and the option orc.rows.between.memory.checks.</source>
        <translation>行很大时，请调低 spark.sql.orc.columnarWriterBatchSize（1,024）和 orc.rows.between.memory.checks 选项。</translation>
    </message>
    <message>
        <source>Writing an ORC file</source>
        <translation>写入 ORC 文件</translation>
    </message>
    <message>
        <source>Write smaller ORC stripes and buffers</source>
        <translation>使用更小的 ORC Stripe 和缓冲区</translation>
    </message>
    <message>
        <source>Lower the writer&apos;s options orc.stripe.size (64 MiB for each open file) and orc.compress.size (up to 256 KiB for each stream of a column).</source>
        <translation>调低写入器的 orc.stripe.size（每个打开的文件 64 MiB）和 orc.compress.size（列的每个流最多 256 KiB）选项。</translation>
    </message>
    <message>
        <source>Decoding Avro data</source>
        <translation>解码 Avro 数据</translation>
    </message>
    <message>
        <source>Reading Avro records</source>
        <translation>读取 Avro 记录</translation>
    </message>
    <message>
        <source>Check that the bytes are Avro of the expected schema</source>
        <translation>确认数据是符合预期 Schema 的 Avro</translation>
    </message>
    <message>
        <source>A wrong schema or a leftover header can be read as a huge length. For from_avro, first cut off a Confluent message&apos;s five leading bytes.</source>
        <translation>错误的 Schema 或残留的消息头可能被误读为巨大的长度。使用 from_avro 时，先去掉 Confluent 消息开头的五个字节。</translation>
    </message>
    <message>
        <source>Parsing a JSON record</source>
        <translation>解析 JSON 记录</translation>
    </message>
    <message>
        <source>one task parses a whole JSON document</source>
        <translation>一个任务解析整个 JSON 文档</translation>
    </message>
    <message>
        <source>Store the input as JSON Lines, one record a line</source>
        <translation>将输入存为 JSON Lines，每行一条记录</translation>
    </message>
    <message>
        <source>Spark parses a top-level array or object whole. Files with one record a line, read without multiLine, are parsed record by record.</source>
        <translation>Spark 会整体解析顶层数组或对象。每行一条记录的文件在不使用 multiLine 读取时，会逐条解析。</translation>
    </message>
    <message>
        <source>Give the reader a schema with only the needed fields</source>
        <translation>为读取器指定只含所需字段的 Schema</translation>
    </message>
    <message>
        <source>The parser skips fields that are not in the schema.</source>
        <translation>解析器会跳过不在 Schema 中的字段。</translation>
    </message>
    <message>
        <source>Inferring a schema</source>
        <translation>推断 Schema</translation>
    </message>
    <message>
        <source>Read objects whose keys are data as a map</source>
        <translation>将以数据作为 key 的对象读为 Map</translation>
    </message>
    <message>
        <source>Inference makes a column of every distinct key. Declare such a field as MapType in the schema.</source>
        <translation>推断会把每个不同的 key 都变成一列。请在 Schema 中将这类字段声明为 MapType。</translation>
    </message>
    <message>
        <source>Parsing a CSV record</source>
        <translation>解析 CSV 记录</translation>
    </message>
    <message>
        <source>one CSV record is huge, often from an unclosed quote</source>
        <translation>某条 CSV 记录极大，通常是因为引号未闭合</translation>
    </message>
    <message>
        <source>Match the reader&apos;s quote and escape options to the file</source>
        <translation>让读取器的 quote 和 escape 选项与文件一致</translation>
    </message>
    <message>
        <source>With multiLine, an unclosed quote makes the rest of the file one value. If the file doubles its quotes, set escape to the quote character.</source>
        <translation>使用 multiLine 时，未闭合的引号会让文件的剩余部分变成一个值。如果文件用连续两个引号来转义，请将 escape 设为引号字符。</translation>
    </message>
    <message>
        <source>Values that hold quotes are parsed differently.</source>
        <translation>含引号的值的解析结果会不同。</translation>
    </message>
    <message>
        <source>Lower the reader&apos;s maxColumns option if it was raised</source>
        <translation>如果调高过读取器的 maxColumns 选项，请将其调低</translation>
    </message>
    <message>
        <source>Each parser allocates arrays of that length. The default is 20,480.</source>
        <translation>每个解析器都会分配该长度的数组。默认 20,480。</translation>
    </message>
    <message>
        <source>Reading a line of text</source>
        <translation>读取一行文本</translation>
    </message>
    <message>
        <source>one line of the input is very long</source>
        <translation>输入中有一行非常长</translation>
    </message>
    <message>
        <source>Tell the reader what separates the records</source>
        <translation>为读取器指定记录分隔符</translation>
    </message>
    <message>
        <source>A file without line breaks is read as one line. Set the lineSep option, or textinputformat.record.delimiter for an RDD.</source>
        <translation>没有换行符的文件会被读成一行。请设置 lineSep 选项；对于 RDD，则设置 textinputformat.record.delimiter。</translation>
    </message>
    <message>
        <source>The input is divided into different records.</source>
        <translation>输入划分出的记录会不同。</translation>
    </message>
    <message>
        <source>Split the large files before Spark reads them</source>
        <translation>在 Spark 读取之前拆分大文件</translation>
    </message>
    <message>
        <source>One task holds the whole document, and a later repartition does not divide it.</source>
        <translation>一个任务持有整个文档，之后的重分区也不会拆分它。</translation>
    </message>
    <message>
        <source>Reading a whole file as one record</source>
        <translation>将整个文件读为一条记录</translation>
    </message>
    <message>
        <source>each file is read whole, as one record</source>
        <translation>每个文件都作为一条记录整个读入</translation>
    </message>
    <message>
        <source>Read the files in pieces</source>
        <translation>分段读取文件</translation>
    </message>
    <message>
        <source>wholeTextFiles, wholetext and binaryFile hold each file whole. Read lines instead, or use binaryFiles and open() each stream in Scala or Java.</source>
        <translation>wholeTextFiles、wholetext 和 binaryFile 会持有整个文件。请改为按行读取，或在 Scala 或 Java 中使用 binaryFiles，并对每个流调用 open()。</translation>
    </message>
    <message>
        <source>Parsing an XML record</source>
        <translation>解析 XML 记录</translation>
    </message>
    <message>
        <source>one task parses a whole XML element</source>
        <translation>一个任务解析整个 XML 元素</translation>
    </message>
    <message>
        <source>Set rowTag to a small, repeated element</source>
        <translation>将 rowTag 设为较小且重复出现的元素</translation>
    </message>
    <message>
        <source>Each rowTag element becomes one row, so the root element makes the whole file a row.</source>
        <translation>每个 rowTag 元素会成为一行，所以使用根元素会让整个文件变成一行。</translation>
    </message>
    <message>
        <source>Each inner element becomes a row of its own.</source>
        <translation>每个内层元素各成一行。</translation>
    </message>
    <message>
        <source>Reading an Excel workbook</source>
        <translation>读取 Excel 工作簿</translation>
    </message>
    <message>
        <source>the whole workbook is loaded at once</source>
        <translation>整个工作簿被一次性加载</translation>
    </message>
    <message>
        <source>Set the reader&apos;s maxRowsInMemory option</source>
        <translation>设置读取器的 maxRowsInMemory 选项</translation>
    </message>
    <message>
        <source>spark-excel then streams the sheet and keeps only that many rows. It works for .xlsx files, not for .xls.</source>
        <translation>这样 spark-excel 会流式读取工作表，只保留这么多行。适用于 .xlsx 文件，不适用于 .xls。</translation>
    </message>
    <message>
        <source>Writing an Excel workbook</source>
        <translation>写入 Excel 工作簿</translation>
    </message>
    <message>
        <source>the whole workbook is built in memory</source>
        <translation>整个工作簿都在内存中构建</translation>
    </message>
    <message>
        <source>Write large results as CSV</source>
        <translation>将大结果写为 CSV</translation>
    </message>
    <message>
        <source>The CSV writer holds one row at a time.</source>
        <translation>CSV 写入器一次只持有一行。</translation>
    </message>
    <message>
        <source>The output is no longer a workbook.</source>
        <translation>输出不再是工作簿。</translation>
    </message>
    <message>
        <source>Writing a JSON, CSV, XML or Avro record</source>
        <translation>写入 JSON、CSV、XML 或 Avro 记录</translation>
    </message>
    <message>
        <source>Write many small records instead of a few huge ones</source>
        <translation>写入大量小记录，而不是少数巨大的记录</translation>
    </message>
    <message>
        <source>A record is encoded whole. Do not gather rows into one array or string before the write.</source>
        <translation>记录是整条编码的。不要在写入前把多行汇集成一个数组或字符串。</translation>
    </message>
    <message>
        <source>The output has more, smaller records.</source>
        <translation>输出的记录会更多、更小。</translation>
    </message>
    <message>
        <source>Saving or loading a model</source>
        <translation>保存或加载模型</translation>
    </message>
    <message>
        <source>the whole model is held while it is saved or loaded</source>
        <translation>保存或加载时整个模型都在内存中</translation>
    </message>
    <message>
        <source>Train a smaller model</source>
        <translation>训练更小的模型</translation>
    </message>
    <message>
        <source>Most MLlib models are held whole on the driver. Their size follows the number of trees, features or words.</source>
        <translation>大多数 MLlib 模型完整保存在 Driver 上。其大小取决于树、特征或词的数量。</translation>
    </message>
    <message>
        <source>The model changes, so check its quality again.</source>
        <translation>模型会改变，请重新检查其效果。</translation>
    </message>
    <message>
        <source>Training or applying Word2Vec</source>
        <translation>训练或应用 Word2Vec</translation>
    </message>
    <message>
        <source>every word of the vocabulary has its own vectors</source>
        <translation>词表中的每个词都有自己的向量</translation>
    </message>
    <message>
        <source>Raise minCount</source>
        <translation>调高 minCount</translation>
    </message>
    <message>
        <source>Words seen fewer than minCount times (default 5) are left out. The driver and each training task hold vectors for all the others.</source>
        <translation>出现次数少于 minCount（默认 5）的词会被排除。Driver 和每个训练任务都持有其余所有词的向量。</translation>
    </message>
    <message>
        <source>Lower vectorSize</source>
        <translation>调低 vectorSize</translation>
    </message>
    <message>
        <source>Training keeps two arrays of 4 bytes times words times vectorSize (default 100).</source>
        <translation>训练时保留两个数组，每个的大小为 4 字节 × 词数 × vectorSize（默认 100）。</translation>
    </message>
    <message>
        <source>Ranking ALS recommendations</source>
        <translation>对 ALS 推荐结果排序</translation>
    </message>
    <message>
        <source>every user is scored against every item</source>
        <translation>要计算每个用户对每个物品的得分</translation>
    </message>
    <message>
        <source>Recommend for one share of the users at a time</source>
        <translation>每次只为一部分用户生成推荐</translation>
    </message>
    <message>
        <source>Call recommendForUserSubset for each share, in place of recommendForAllUsers.</source>
        <translation>对每部分用户调用 recommendForUserSubset，代替 recommendForAllUsers。</translation>
    </message>
    <message>
        <source>Ask for fewer recommendations</source>
        <translation>减少推荐数量</translation>
    </message>
    <message>
        <source>The best numItems candidates are kept for every user.</source>
        <translation>会为每个用户保留最好的 numItems 个候选项。</translation>
    </message>
    <message>
        <source>Each list of recommendations is shorter.</source>
        <translation>每个推荐列表会变短。</translation>
    </message>
    <message>
        <source>Training ALS</source>
        <translation>训练 ALS</translation>
    </message>
    <message>
        <source>a block of ratings and factors is held whole</source>
        <translation>一整块评分和因子都在内存中</translation>
    </message>
    <message>
        <source>Raise numUserBlocks and numItemBlocks</source>
        <translation>调高 numUserBlocks 和 numItemBlocks</translation>
    </message>
    <message>
        <source>Both default to 10, whatever the size of the input. A task holds one block of ratings and all the factors it refers to.</source>
        <translation>无论输入多大，两者都默认为 10。一个任务持有一块评分及其引用的所有因子。</translation>
    </message>
    <message>
        <source>Lower rank</source>
        <translation>调低 rank</translation>
    </message>
    <message>
        <source>Each user and each item has rank numbers (default 10).</source>
        <translation>每个用户和每个物品都有 rank 个数值（默认 10）。</translation>
    </message>
    <message>
        <source>Set a checkpoint directory</source>
        <translation>设置 checkpoint 目录</translation>
    </message>
    <message>
        <source>ALS ignores checkpointInterval until SparkContext.setCheckpointDir is called. Its lineage then stops growing with each iteration.</source>
        <translation>调用 SparkContext.setCheckpointDir 之前，ALS 会忽略 checkpointInterval。调用后，其血缘就不再随迭代增长。</translation>
    </message>
    <message>
        <source>Training or applying decision trees</source>
        <translation>训练或应用决策树</translation>
    </message>
    <message>
        <source>the trees and their split statistics are too large</source>
        <translation>树及其分裂统计量过大</translation>
    </message>
    <message>
        <source>Lower maxDepth or the number of trees</source>
        <translation>调低 maxDepth 或减少树的数量</translation>
    </message>
    <message>
        <source>Each level can double the nodes of a tree, and the driver holds every tree. Forests use numTrees, boosted trees maxIter.</source>
        <translation>每增加一层，树的节点数就可能翻倍，而 Driver 持有所有的树。随机森林使用 numTrees，提升树使用 maxIter。</translation>
    </message>
    <message>
        <source>Lower maxBins</source>
        <translation>调低 maxBins</translation>
    </message>
    <message>
        <source>Each node keeps statistics for every feature and bin. maxBins (default 32) must cover the largest categorical feature, so leave ids out.</source>
        <translation>每个节点都为每个特征和分箱保留统计量。maxBins（默认 32）必须覆盖取值最多的类别特征，所以请去掉 ID 列。</translation>
    </message>
    <message>
        <source>Lower maxMemoryInMB</source>
        <translation>调低 maxMemoryInMB</translation>
    </message>
    <message>
        <source>It limits the split statistics that each task gathers in one pass (default 256). Training then takes more passes.</source>
        <translation>它限制每个任务一轮收集的分裂统计量（默认 256）。调低后训练需要更多轮。</translation>
    </message>
    <message>
        <source>Comparing the columns of a matrix</source>
        <translation>比较矩阵的各列</translation>
    </message>
    <message>
        <source>each row yields an entry for every pair of its values</source>
        <translation>每行中的每一对值都会产生一个条目</translation>
    </message>
    <message>
        <source>Pass a threshold to columnSimilarities</source>
        <translation>向 columnSimilarities 传入阈值</translation>
    </message>
    <message>
        <source>With a threshold above 0, RowMatrix samples the pairs instead of computing them all.</source>
        <translation>阈值大于 0 时，RowMatrix 会对这些值对采样，而不是全部计算。</translation>
    </message>
    <message>
        <source>Computing PCA, SVD or correlations</source>
        <translation>计算 PCA、SVD 或相关系数</translation>
    </message>
    <message>
        <source>a matrix has an entry for every pair of columns</source>
        <translation>每两列的组合都在矩阵中占一个元素</translation>
    </message>
    <message>
        <source>Use fewer columns</source>
        <translation>使用更少的列</translation>
    </message>
    <message>
        <source>The matrix takes 8 bytes for each pair of columns, even for sparse input: 3 GiB for 20,000 columns.</source>
        <translation>即使输入是稀疏的，每两列的组合也在矩阵中占 8 字节：20,000 列需要 3 GiB。</translation>
    </message>
    <message>
        <source>The dropped columns play no part in the result.</source>
        <translation>去掉的列不参与结果的计算。</translation>
    </message>
    <message>
        <source>Ask computeSVD for few singular values</source>
        <translation>让 computeSVD 只计算少量奇异值</translation>
    </message>
    <message>
        <source>For a wide matrix and k far below the number of columns, RowMatrix.computeSVD never builds the square matrix. It does not centre the data as PCA does.</source>
        <translation>对于宽矩阵，当 k 远小于列数时，RowMatrix.computeSVD 不会构建方阵。它不像 PCA 那样对数据做中心化。</translation>
    </message>
    <message>
        <source>Only the largest singular values are computed.</source>
        <translation>只计算最大的几个奇异值。</translation>
    </message>
    <message>
        <source>Building or multiplying a block matrix</source>
        <translation>构建分块矩阵或做乘法</translation>
    </message>
    <message>
        <source>blocks of a matrix are copied and made dense</source>
        <translation>矩阵的块被复制并转为稠密形式</translation>
    </message>
    <message>
        <source>Pass numMidDimSplits to multiply</source>
        <translation>向 multiply 传入 numMidDimSplits</translation>
    </message>
    <message>
        <source>BlockMatrix.multiply then spreads the shared dimension over that many more tasks (default 1).</source>
        <translation>这样 BlockMatrix.multiply 会把公共维度分散到相应倍数的任务上（默认 1）。</translation>
    </message>
    <message>
        <source>Avoid toLocalMatrix</source>
        <translation>避免使用 toLocalMatrix</translation>
    </message>
    <message>
        <source>It builds the whole matrix on the driver, at 8 bytes for each cell, zeros included.</source>
        <translation>它在 Driver 上构建整个矩阵，每个元素占 8 字节，零值也不例外。</translation>
    </message>
    <message>
        <source>Clustering with k-means</source>
        <translation>用 k-means 聚类</translation>
    </message>
    <message>
        <source>each centre is a dense vector of all features</source>
        <translation>每个中心都是包含所有特征的稠密向量</translation>
    </message>
    <message>
        <source>Use fewer features</source>
        <translation>使用更少的特征</translation>
    </message>
    <message>
        <source>Lower numFeatures of HashingTF or FeatureHasher, or vocabSize of CountVectorizer. Do not one-hot encode ids.</source>
        <translation>调低 HashingTF 或 FeatureHasher 的 numFeatures，或 CountVectorizer 的 vocabSize。不要对 ID 做独热编码。</translation>
    </message>
    <message>
        <source>Lower k</source>
        <translation>调低 k</translation>
    </message>
    <message>
        <source>The model grows in proportion to k.</source>
        <translation>模型大小与 k 成正比。</translation>
    </message>
    <message>
        <source>Set initMode to random</source>
        <translation>将 initMode 设为 random</translation>
    </message>
    <message>
        <source>The default of KMeans, k-means||, gathers several times k dense candidates on the driver.</source>
        <translation>KMeans 默认使用的 k-means|| 会在 Driver 上收集数倍于 k 的稠密候选点。</translation>
    </message>
    <message>
        <source>Fitting a Gaussian mixture</source>
        <translation>拟合高斯混合模型</translation>
    </message>
    <message>
        <source>each cluster has an entry for every pair of features</source>
        <translation>每个簇都为每一对特征保存一个元素</translation>
    </message>
    <message>
        <source>Training or applying LDA</source>
        <translation>训练或应用 LDA</translation>
    </message>
    <message>
        <source>every topic has a weight for every word</source>
        <translation>每个主题对每个词都有一个权重</translation>
    </message>
    <message>
        <source>Mining frequent itemsets</source>
        <translation>挖掘频繁项集</translation>
    </message>
    <message>
        <source>too many itemsets count as frequent</source>
        <translation>被视为频繁的项集过多</translation>
    </message>
    <message>
        <source>Raise minSupport</source>
        <translation>调高 minSupport</translation>
    </message>
    <message>
        <source>The number of patterns can grow exponentially as minSupport falls.</source>
        <translation>随着 minSupport 降低，模式数量可能呈指数增长。</translation>
    </message>
    <message>
        <source>Fewer patterns are found.</source>
        <translation>找到的模式会变少。</translation>
    </message>
    <message>
        <source>Raise numPartitions of FPGrowth</source>
        <translation>调高 FPGrowth 的 numPartitions</translation>
    </message>
    <message>
        <source>Each partition builds one tree in memory. By default there are as many as the input has.</source>
        <translation>每个分区在内存中构建一棵树。默认分区数与输入相同。</translation>
    </message>
    <message>
        <source>Raise minConfidence before transform</source>
        <translation>在 transform 之前调高 minConfidence</translation>
    </message>
    <message>
        <source>FPGrowthModel.transform collects all association rules on the driver and broadcasts them.</source>
        <translation>FPGrowthModel.transform 会把所有关联规则收集到 Driver 并广播。</translation>
    </message>
    <message>
        <source>Mining sequential patterns</source>
        <translation>挖掘序列模式</translation>
    </message>
    <message>
        <source>too many sequences count as frequent</source>
        <translation>被视为频繁的序列过多</translation>
    </message>
    <message>
        <source>Lower maxLocalProjDBSize</source>
        <translation>调低 maxLocalProjDBSize</translation>
    </message>
    <message>
        <source>A projected database of up to this many items (default 32,000,000) is mined within one task.</source>
        <translation>项数不超过此值（默认 32,000,000）的投影数据库会在一个任务内挖掘。</translation>
    </message>
    <message>
        <source>Lower maxPatternLength</source>
        <translation>调低 maxPatternLength</translation>
    </message>
    <message>
        <source>The default is 10. Each further item multiplies the candidates.</source>
        <translation>默认 10。每多一项，候选数量就会成倍增加。</translation>
    </message>
    <message>
        <source>Indexing or encoding categories</source>
        <translation>对类别做索引或编码</translation>
    </message>
    <message>
        <source>every distinct value of a column is kept</source>
        <translation>一列中所有不同的值都被保留</translation>
    </message>
    <message>
        <source>Hash columns that have many distinct values</source>
        <translation>对不同值很多的列做哈希</translation>
    </message>
    <message>
        <source>FeatureHasher keeps no list of values. StringIndexer gathers them all on the driver and copies them into the schema.</source>
        <translation>FeatureHasher 不保留值列表。StringIndexer 则会把所有值收集到 Driver，并复制到 Schema 中。</translation>
    </message>
    <message>
        <source>Number ids with a join</source>
        <translation>通过 Join 为 ID 编号</translation>
    </message>
    <message>
        <source>Give the distinct ids numbers with zipWithIndex and join them back. That table stays distributed.</source>
        <translation>用 zipWithIndex 为去重后的 ID 编号，再 Join 回去。这张表始终是分布式的。</translation>
    </message>
    <message>
        <source>The ids get other numbers.</source>
        <translation>ID 的编号会改变。</translation>
    </message>
    <message>
        <source>Building a vocabulary</source>
        <translation>构建词表</translation>
    </message>
    <message>
        <source>the vocabulary is too large</source>
        <translation>词表过大</translation>
    </message>
    <message>
        <source>Lower vocabSize or raise minDF</source>
        <translation>调低 vocabSize 或调高 minDF</translation>
    </message>
    <message>
        <source>The driver gathers up to vocabSize terms (default 262,144). minDF drops the terms found in fewer documents.</source>
        <translation>Driver 最多收集 vocabSize 个词（默认 262,144）。所在文档数少于 minDF 的词会被丢弃。</translation>
    </message>
    <message>
        <source>Use HashingTF in place of CountVectorizer</source>
        <translation>用 HashingTF 代替 CountVectorizer</translation>
    </message>
    <message>
        <source>It keeps no vocabulary, so a feature cannot be traced back to its word.</source>
        <translation>它不保留词表，因此无法从特征反查对应的词。</translation>
    </message>
    <message>
        <source>Summarising or assembling features</source>
        <translation>汇总或组装特征</translation>
    </message>
    <message>
        <source>something is kept for every feature</source>
        <translation>每个特征都要保留一些数据</translation>
    </message>
    <message>
        <source>Solving a regression directly</source>
        <translation>直接求解回归</translation>
    </message>
    <message>
        <source>Set solver to l-bfgs in LinearRegression</source>
        <translation>在 LinearRegression 中将 solver 设为 l-bfgs</translation>
    </message>
    <message>
        <source>The default solves directly up to 4,096 features, with a matrix in each task. L-BFGS needs only vectors.</source>
        <translation>默认在特征不超过 4,096 个时直接求解，每个任务都有一个矩阵。L-BFGS 只需要向量。</translation>
    </message>
    <message>
        <source>The summary has no standard errors or p-values.</source>
        <translation>摘要中将没有标准误差和 p 值。</translation>
    </message>
    <message>
        <source>Training a linear model</source>
        <translation>训练线性模型</translation>
    </message>
    <message>
        <source>each task sums a dense vector of all coefficients</source>
        <translation>每个任务都要累加一个包含所有系数的稠密向量</translation>
    </message>
    <message>
        <source>Raise aggregationDepth</source>
        <translation>调高 aggregationDepth</translation>
    </message>
    <message>
        <source>The default is 2. With more levels, executors merge more of the partial sums before the driver receives them.</source>
        <translation>默认 2。层数越多，Executor 在发给 Driver 之前合并的部分和就越多。</translation>
    </message>
    <message>
        <source>Training a model by gradients or counts</source>
        <translation>通过梯度或计数训练模型</translation>
    </message>
    <message>
        <source>Finding similar rows with LSH</source>
        <translation>用 LSH 查找相似行</translation>
    </message>
    <message>
        <source>rows that share a bucket are paired with each other</source>
        <translation>同一个桶中的行会两两配对</translation>
    </message>
    <message>
        <source>Lower numHashTables</source>
        <translation>调低 numHashTables</translation>
    </message>
    <message>
        <source>approxSimilarityJoin copies each row once for each table, and forms all pairs before it applies the threshold.</source>
        <translation>approxSimilarityJoin 为每个哈希表把每行复制一次，并且先生成所有配对，再应用阈值。</translation>
    </message>
    <message>
        <source>More close pairs may be missed.</source>
        <translation>可能漏掉更多相近的配对。</translation>
    </message>
    <message>
        <source>Make the buckets smaller</source>
        <translation>把桶变小</translation>
    </message>
    <message>
        <source>Remove duplicate vectors first. For BucketedRandomProjectionLSH, also lower bucketLength.</source>
        <translation>先去掉重复的向量。对于 BucketedRandomProjectionLSH，还要调低 bucketLength。</translation>
    </message>
    <message>
        <source>Tuning a model</source>
        <translation>模型调优</translation>
    </message>
    <message>
        <source>several models are held at once</source>
        <translation>多个模型同时在内存中</translation>
    </message>
    <message>
        <source>Set parallelism to 1 and leave collectSubModels off</source>
        <translation>将 parallelism 设为 1，并保持 collectSubModels 关闭</translation>
    </message>
    <message>
        <source>parallelism is the number of models trained at once. collectSubModels keeps every model on the driver.</source>
        <translation>parallelism 是同时训练的模型数。collectSubModels 会把所有模型都保留在 Driver 上。</translation>
    </message>
    <message>
        <source>Training or applying XGBoost</source>
        <translation>训练或应用 XGBoost</translation>
    </message>
    <message>
        <source>each worker holds its whole share of the training data</source>
        <translation>每个 Worker 都持有分给它的全部训练数据</translation>
    </message>
    <message>
        <source>Raise num_workers</source>
        <translation>调高 num_workers</translation>
    </message>
    <message>
        <source>Each worker holds its share of the rows outside the heap or on its GPU. All workers must run at once, so add executors to match.</source>
        <translation>每个 Worker 在堆外或 GPU 上持有分给它的行。所有 Worker 必须同时运行，所以要相应增加 Executor。</translation>
    </message>
    <message>
        <source>Lower max_bin or max_depth</source>
        <translation>调低 max_bin 或 max_depth</translation>
    </message>
    <message>
        <source>With tree_method=hist, a node keeps up to max_bin (default 256) sums for each feature. Each level can double the nodes.</source>
        <translation>使用 tree_method=hist 时，一个节点为每个特征最多保留 max_bin（默认 256）个累加值。每增加一层，节点数就可能翻倍。</translation>
    </message>
    <message>
        <source>Training or applying LightGBM</source>
        <translation>训练或应用 LightGBM</translation>
    </message>
    <message>
        <source>Set dataTransferMode to streaming</source>
        <translation>将 dataTransferMode 设为 streaming</translation>
    </message>
    <message>
        <source>SynapseML then passes rows to LightGBM in small batches. Newer releases do so by default; older ones copy whole partitions outside the heap first.</source>
        <translation>这样 SynapseML 会分小批把行传给 LightGBM。较新版本默认如此；旧版本会先把整个分区复制到堆外。</translation>
    </message>
    <message>
        <source>Lower numLeaves or maxBin</source>
        <translation>调低 numLeaves 或 maxBin</translation>
    </message>
    <message>
        <source>LightGBM keeps up to maxBin (default 255) sums for each feature and leaf.</source>
        <translation>LightGBM 为每个叶子的每个特征最多保留 maxBin（默认 255）个累加值。</translation>
    </message>
    <message>
        <source>Training a Spark NLP tagger</source>
        <translation>训练 Spark NLP 标注器</translation>
    </message>
    <message>
        <source>the training data is gathered with its embeddings</source>
        <translation>训练数据连同其嵌入向量被一起收集</translation>
    </message>
    <message>
        <source>Call setEnableMemoryOptimizer(true)</source>
        <translation>调用 setEnableMemoryOptimizer(true)</translation>
    </message>
    <message>
        <source>NerDLApproach trains on the driver. It then fetches the data piece by piece instead of collecting it, which is slower.</source>
        <translation>NerDLApproach 在 Driver 上训练。调用后它会分批获取数据，而不是一次性收集，速度较慢。</translation>
    </message>
    <message>
        <source>Running a Spark NLP model</source>
        <translation>运行 Spark NLP 模型</translation>
    </message>
    <message>
        <source>the model and a batch of texts are held at once</source>
        <translation>模型和一批文本同时在内存中</translation>
    </message>
    <message>
        <source>Lower the batch size with setBatchSize</source>
        <translation>用 setBatchSize 调低批次大小</translation>
    </message>
    <message>
        <source>Transformer annotators run that many texts through the model at once, in every task.</source>
        <translation>在每个任务中，Transformer 标注器都会一次把这么多条文本送入模型。</translation>
    </message>
    <message>
        <source>Split long documents into sentences</source>
        <translation>将长文档拆成句子</translation>
    </message>
    <message>
        <source>Put a SentenceDetector before the embeddings, or lower setMaxSentenceLength.</source>
        <translation>在嵌入之前加一个 SentenceDetector，或调低 setMaxSentenceLength。</translation>
    </message>
    <message>
        <source>The model sees less context at a time.</source>
        <translation>模型每次看到的上下文会变少。</translation>
    </message>
    <message>
        <source>Running a neural network</source>
        <translation>运行神经网络</translation>
    </message>
    <message>
        <source>the model and a batch of tensors are held at once</source>
        <translation>模型和一批张量同时在内存中</translation>
    </message>
    <message>
        <source>Give the model smaller batches</source>
        <translation>给模型更小的批次</translation>
    </message>
    <message>
        <source>Its working memory grows with the batch. A pandas UDF receives up to spark.sql.execution.arrow.maxRecordsPerBatch rows (default 10,000).</source>
        <translation>模型的工作内存随批次增大。pandas UDF 一次最多接收 spark.sql.execution.arrow.maxRecordsPerBatch 行（默认 10,000）。</translation>
    </message>
    <message>
        <source>Run fewer copies of the model at once</source>
        <translation>减少同时运行的模型副本</translation>
    </message>
    <message>
        <source>Each Python worker loads its own copy. Raise spark.task.cpus, or set spark.task.resource.gpu.amount to 1 where Spark schedules the GPUs.</source>
        <translation>每个 Python Worker 都加载自己的副本。请调高 spark.task.cpus；如果由 Spark 调度 GPU，也可将 spark.task.resource.gpu.amount 设为 1。</translation>
    </message>
    <message>
        <source>Running a GraphFrames algorithm</source>
        <translation>运行 GraphFrames 算法</translation>
    </message>
    <message>
        <source>each round joins all edges with their vertices</source>
        <translation>每一轮都要把所有边与其顶点 Join</translation>
    </message>
    <message>
        <source>Raise spark.sql.shuffle.partitions</source>
        <translation>调高 spark.sql.shuffle.partitions</translation>
    </message>
    <message>
        <source>The joins of each round are split into that many tasks (default 200). With adaptive execution, lower spark.sql.adaptive.advisoryPartitionSizeInBytes too.</source>
        <translation>每一轮的 Join 会拆成这么多个任务（默认 200）。使用自适应执行时，还要调低 spark.sql.adaptive.advisoryPartitionSizeInBytes。</translation>
    </message>
    <message>
        <source>Keep checkpointInterval at 1 or 2</source>
        <translation>将 checkpointInterval 保持为 1 或 2</translation>
    </message>
    <message>
        <source>connectedComponents and pregel cut their plan that often. Without checkpoints the plan grows with every round.</source>
        <translation>connectedComponents 和 pregel 按此间隔截断计划。没有 checkpoint，计划每一轮都会变长。</translation>
    </message>
    <message>
        <source>Running a GraphX algorithm</source>
        <translation>运行 GraphX 算法</translation>
    </message>
    <message>
        <source>a partition of edges or vertices is held whole</source>
        <translation>边或顶点的整个分区都在内存中</translation>
    </message>
    <message>
        <source>Split the edges into more partitions</source>
        <translation>将边拆成更多分区</translation>
    </message>
    <message>
        <source>GraphX builds each partition as arrays that cannot spill. Repartition the edges first, or pass numEdgePartitions to edgeListFile.</source>
        <translation>GraphX 把每个分区构建为无法溢写的数组。请先对边重分区，或向 edgeListFile 传入 numEdgePartitions。</translation>
    </message>
    <message>
        <source>Checkpoint long Pregel runs</source>
        <translation>对长时间运行的 Pregel 做 checkpoint</translation>
    </message>
    <message>
        <source>Set spark.graphx.pregel.checkpointInterval (off by default) and call SparkContext.setCheckpointDir. That cuts the lineage.</source>
        <translation>设置 spark.graphx.pregel.checkpointInterval（默认关闭）并调用 SparkContext.setCheckpointDir。这样可以截断血缘。</translation>
    </message>
    <message>
        <source>Running MLlib</source>
        <translation>运行 MLlib</translation>
    </message>
    <message>
        <source>a model or its training statistics are too large</source>
        <translation>模型或其训练统计量过大</translation>
    </message>
    <message>
        <source>Running a task</source>
        <translation>运行任务</translation>
    </message>
    <message>
        <source>Running an executor</source>
        <translation>运行 Executor</translation>
    </message>
    <message>
        <source>Running the driver</source>
        <translation>运行 Driver</translation>
    </message>
    <message>
        <source>Reporting a task&apos;s failure</source>
        <translation>报告任务失败</translation>
    </message>
    <message>
        <source>Running Python</source>
        <translation>运行 Python</translation>
    </message>
    <message>
        <source>Running a stream</source>
        <translation>运行流</translation>
    </message>
    <message>
        <source>Filling an Arrow vector</source>
        <translation>填充 Arrow 向量</translation>
    </message>
    <message>
        <source>Allocating outside the heap</source>
        <translation>在堆外分配内存</translation>
    </message>
    <message>
        <source>Growing an array past 2 GiB</source>
        <translation>将数组扩容到 2 GiB 以上</translation>
    </message>
    <message>
        <source>Building one row or value</source>
        <translation>构建单行或单个值</translation>
    </message>
    <message>
        <source>Writing files</source>
        <translation>写入文件</translation>
    </message>
    <message>
        <source>Scanning files</source>
        <translation>扫描文件</translation>
    </message>
    <message>
        <source>Writing many files at once</source>
        <translation>同时写入多个文件</translation>
    </message>
    <message>
        <source>Launching tasks</source>
        <translation>启动任务</translation>
    </message>
    <message>
        <source>Spilling to disk</source>
        <translation>溢写到磁盘</translation>
    </message>
    <message>
        <source>Sorting records</source>
        <translation>对记录排序</translation>
    </message>
    <message>
        <source>Building a join&apos;s hash table</source>
        <translation>构建 Join 的哈希表</translation>
    </message>
    <message>
        <source>Buffering the rows of one key</source>
        <translation>缓冲一个 key 的行</translation>
    </message>
    <message>
        <source>Storing a block in memory</source>
        <translation>将块存入内存</translation>
    </message>
    <message>
        <source>Gathering a group&apos;s values</source>
        <translation>收集分组的值</translation>
    </message>
    <message>
        <source>Collecting rows on the driver</source>
        <translation>将行收集到 Driver</translation>
    </message>
    <message>
        <source>a whole result is brought to the driver</source>
        <translation>整个结果被拉到 Driver</translation>
    </message>
    <message>
        <source>Receiving a task&apos;s result</source>
        <translation>接收任务结果</translation>
    </message>
    <message>
        <source>Sending a task&apos;s result</source>
        <translation>发送任务结果</translation>
    </message>
    <message>
        <source>Filling a batch of columns</source>
        <translation>填充列式批次</translation>
    </message>
    <message>
        <source>a batch of rows is too large</source>
        <translation>一批行过大</translation>
    </message>
    <message>
        <source>Building a row from a file</source>
        <translation>从文件构建一行</translation>
    </message>
    <message>
        <source>one record of a file is too large</source>
        <translation>文件中的一条记录过大</translation>
    </message>
    <message>
        <source>Sorting rows</source>
        <translation>对行排序</translation>
    </message>
    <message>
        <source>Keeping the first rows of a sort</source>
        <translation>保留排序的前几行</translation>
    </message>
    <message>
        <source>a sort with a large limit cannot spill</source>
        <translation>limit 很大的排序无法溢写</translation>
    </message>
    <message>
        <source>Let a sort with a large limit spill</source>
        <translation>让 limit 很大的排序能够溢写</translation>
    </message>
    <message>
        <source>For a DataFrame whose limit is at or above this threshold, Spark sorts all rows and can spill them.</source>
        <translation>DataFrame 的 limit 达到或超过此阈值时，Spark 会对所有行排序，并且可以溢写。</translation>
    </message>
    <message>
        <source>Sorting records for a shuffle</source>
        <translation>为 Shuffle 排序记录</translation>
    </message>
    <message>
        <source>Opening a file for each partition</source>
        <translation>为每个分区打开文件</translation>
    </message>
    <message>
        <source>each task keeps a stream open for every shuffle partition</source>
        <translation>每个任务都为每个 Shuffle 分区打开一个流</translation>
    </message>
    <message>
        <source>Write each shuffle through one sorted file</source>
        <translation>通过单个有序文件写入 Shuffle</translation>
    </message>
    <message>
        <source>Up to spark.shuffle.sort.bypassMergeThreshold partitions (200 by default), a task opens a buffered stream for each. At 0 it sorts instead, and can spill.</source>
        <translation>分区数不超过 spark.shuffle.sort.bypassMergeThreshold（默认 200）时，任务会为每个分区打开一个缓冲流。设为 0 后改为排序，并且可以溢写。</translation>
    </message>
    <message>
        <source>Aggregating in a hash table</source>
        <translation>在哈希表中聚合</translation>
    </message>
    <message>
        <source>Aggregating objects</source>
        <translation>聚合对象</translation>
    </message>
    <message>
        <source>Grouping values by key</source>
        <translation>按 key 对值分组</translation>
    </message>
    <message>
        <source>all of a key&apos;s values are held at once</source>
        <translation>一个 key 的所有值同时在内存中</translation>
    </message>
    <message>
        <source>Combining values by key</source>
        <translation>按 key 合并值</translation>
    </message>
    <message>
        <source>Hashing one side of a join</source>
        <translation>为 Join 的一侧构建哈希表</translation>
    </message>
    <message>
        <source>Matching rows in a sort-merge join</source>
        <translation>在排序合并 Join 中匹配行</translation>
    </message>
    <message>
        <source>Matching rows in a full outer join</source>
        <translation>在全外 Join 中匹配行</translation>
    </message>
    <message>
        <source>Pairing every row with every other</source>
        <translation>将所有行两两配对</translation>
    </message>
    <message>
        <source>a join pairs every row with every other</source>
        <translation>Join 将所有行两两配对</translation>
    </message>
    <message>
        <source>Computing a window</source>
        <translation>计算窗口</translation>
    </message>
    <message>
        <source>Exploding rows</source>
        <translation>展开行</translation>
    </message>
    <message>
        <source>one row becomes very many</source>
        <translation>一行变成了非常多行</translation>
    </message>
    <message>
        <source>Fetching shuffle blocks</source>
        <translation>拉取 Shuffle 块</translation>
    </message>
    <message>
        <source>Serving shuffle blocks</source>
        <translation>提供 Shuffle 块</translation>
    </message>
    <message>
        <source>Caching a partition</source>
        <translation>缓存分区</translation>
    </message>
    <message>
        <source>a partition is being cached in memory</source>
        <translation>正在将一个分区缓存到内存</translation>
    </message>
    <message>
        <source>Building a broadcast</source>
        <translation>构建广播</translation>
    </message>
    <message>
        <source>a broadcast is too large</source>
        <translation>广播过大</translation>
    </message>
    <message>
        <source>Reading a broadcast</source>
        <translation>读取广播</translation>
    </message>
    <message>
        <source>Distributing the driver&apos;s own data</source>
        <translation>分发 Driver 自己的数据</translation>
    </message>
    <message>
        <source>data passes through the driver on its way to the tasks</source>
        <translation>数据要经过 Driver 才能到达任务</translation>
    </message>
    <message>
        <source>Save the data as files and load it with spark.read</source>
        <translation>将数据存为文件，再用 spark.read 加载</translation>
    </message>
    <message>
        <source>parallelize and createDataFrame keep local data on the driver and copy it into the tasks. Executors read files directly.</source>
        <translation>parallelize 和 createDataFrame 把本地数据保留在 Driver 上，并复制到任务中。文件则由 Executor 直接读取。</translation>
    </message>
    <message>
        <source>Planning a query</source>
        <translation>生成查询计划</translation>
    </message>
    <message>
        <source>the query&apos;s plan is too large</source>
        <translation>查询计划过大</translation>
    </message>
    <message>
        <source>Writing a plan as text</source>
        <translation>将计划输出为文本</translation>
    </message>
    <message>
        <source>the text of the query&apos;s plan is too long</source>
        <translation>查询计划的文本过长</translation>
    </message>
    <message>
        <source>Limit the length of a plan&apos;s text</source>
        <translation>限制计划文本的长度</translation>
    </message>
    <message>
        <source>Spark prints each plan for its UI and event log, by default up to 2 GiB. spark.sql.maxPlanStringLength cuts the text; the query stays the same.</source>
        <translation>Spark 会为 UI 和事件日志输出每个计划，默认最长 2 GiB。spark.sql.maxPlanStringLength 会截断文本；查询本身不变。</translation>
    </message>
    <message>
        <source>Print only the physical plan</source>
        <translation>只输出物理计划</translation>
    </message>
    <message>
        <source>With spark.sql.ui.explainMode=simple, the UI and the event log get the shortest form of each plan.</source>
        <translation>设置 spark.sql.ui.explainMode=simple 后，UI 和事件日志只会得到每个计划的最简形式。</translation>
    </message>
    <message>
        <source>Cut the plan short with checkpoint()</source>
        <translation>用 checkpoint() 截断计划</translation>
    </message>
    <message>
        <source>checkpoint() saves the rows and returns a DataFrame with a new, short plan; cache() keeps the old one. Call setCheckpointDir first.</source>
        <translation>checkpoint() 会保存数据，并返回一个带有简短新计划的 DataFrame；cache() 则保留旧计划。请先调用 setCheckpointDir。</translation>
    </message>
    <message>
        <source>Generating and compiling code</source>
        <translation>生成并编译代码</translation>
    </message>
    <message>
        <source>the code generated for the query is too large</source>
        <translation>为查询生成的代码过大</translation>
    </message>
    <message>
        <source>Compile each operator on its own</source>
        <translation>单独编译每个算子</translation>
    </message>
    <message>
        <source>With spark.sql.codegen.wholeStage=false, Spark generates several small classes in place of one for the stage. The query may run slower.</source>
        <translation>设置 spark.sql.codegen.wholeStage=false 后，Spark 会生成多个小类，而不是为整个 Stage 生成一个类。查询可能变慢。</translation>
    </message>
    <message>
        <source>Listing files and partitions</source>
        <translation>列出文件和分区</translation>
    </message>
    <message>
        <source>there are too many files or partitions to list</source>
        <translation>要列出的文件或分区过多</translation>
    </message>
    <message>
        <source>Load only the directories that you need</source>
        <translation>只加载需要的目录</translation>
    </message>
    <message>
        <source>Spark lists every file under a path before any filter applies. Pass the partitions&apos; own paths, and set the basePath option to keep their columns.</source>
        <translation>Spark 会先列出路径下的所有文件，再应用过滤条件。请直接传入各分区的路径，并设置 basePath 选项以保留分区列。</translation>
    </message>
    <message>
        <source>The files that are left out must be read by another run.</source>
        <translation>被排除的文件需要另行运行作业来读取。</translation>
    </message>
    <message>
        <source>Merge small files into fewer, larger ones</source>
        <translation>将小文件合并为更少、更大的文件</translation>
    </message>
    <message>
        <source>The driver keeps an entry for each file, however small it is.</source>
        <translation>无论文件多小，Driver 都会为它保留一个条目。</translation>
    </message>
    <message>
        <source>Creating a stage&apos;s tasks</source>
        <translation>创建 Stage 的任务</translation>
    </message>
    <message>
        <source>a stage has too many tasks, or too long a lineage</source>
        <translation>Stage 的任务过多或血缘过长</translation>
    </message>
    <message>
        <source>Tracking shuffle outputs</source>
        <translation>跟踪 Shuffle 输出</translation>
    </message>
    <message>
        <source>a shuffle has too many map tasks and partitions</source>
        <translation>Shuffle 的 Map 任务和分区过多</translation>
    </message>
    <message>
        <source>Serializing a function</source>
        <translation>序列化函数</translation>
    </message>
    <message>
        <source>a function carries a large object with it</source>
        <translation>函数携带了一个大对象</translation>
    </message>
    <message>
        <source>Load the large object inside mapPartitions</source>
        <translation>在 mapPartitions 内加载大对象</translation>
    </message>
    <message>
        <source>Whatever a function refers to is serialized with it on the driver. In Scala, using one field brings the whole enclosing object.</source>
        <translation>函数引用的所有对象都会在 Driver 上随它一起序列化。在 Scala 中，用到一个字段就会带上整个外层对象。</translation>
    </message>
    <message>
        <source>Pass the large object with sparkContext.broadcast</source>
        <translation>用 sparkContext.broadcast 传递大对象</translation>
    </message>
    <message>
        <source>The function then carries only a handle, and the object is serialized once.</source>
        <translation>这样函数只携带一个句柄，对象只序列化一次。</translation>
    </message>
    <message>
        <source>Merging accumulators</source>
        <translation>合并累加器</translation>
    </message>
    <message>
        <source>accumulators keep what every task adds to them</source>
        <translation>累加器保留了每个任务添加的内容</translation>
    </message>
    <message>
        <source>Keep counts in accumulators, and write rows to files</source>
        <translation>累加器只用于计数，数据行写入文件</translation>
    </message>
    <message>
        <source>A collection accumulator keeps on the driver every value that any task adds.</source>
        <translation>集合累加器会把所有任务添加的每个值都保留在 Driver 上。</translation>
    </message>
    <message>
        <source>Run fewer, larger tasks</source>
        <translation>运行更少、更大的任务</translation>
    </message>
    <message>
        <source>Each task sends the driver its own copy of every accumulator and metric.</source>
        <translation>每个任务都会把自己的每个累加器和指标的副本发给 Driver。</translation>
    </message>
    <message>
        <source>Keeping history for the Spark UI</source>
        <translation>为 Spark UI 保留历史记录</translation>
    </message>
    <message>
        <source>the Spark UI keeps too many past tasks and queries</source>
        <translation>Spark UI 保留的历史任务和查询过多</translation>
    </message>
    <message>
        <source>Keep less history in the Spark UI</source>
        <translation>减少 Spark UI 保留的历史记录</translation>
    </message>
    <message>
        <source>By default the driver keeps 1,000 jobs, stages and queries, and 100,000 tasks a stage, even with the UI off. The event log stays complete.</source>
        <translation>即使关闭 UI，Driver 默认也会保留作业、Stage 和查询各 1,000 个，每个 Stage 保留 100,000 个任务。事件日志仍是完整的。</translation>
    </message>
    <message>
        <source>Keeping a stream&apos;s state in the heap</source>
        <translation>在堆中保存流的状态</translation>
    </message>
    <message>
        <source>a stream&apos;s state keeps growing</source>
        <translation>流的状态持续增长</translation>
    </message>
    <message>
        <source>Keeping a stream&apos;s state in RocksDB</source>
        <translation>在 RocksDB 中保存流的状态</translation>
    </message>
    <message>
        <source>Joining two streams</source>
        <translation>执行双流 Join</translation>
    </message>
    <message>
        <source>Keeping a stream&apos;s output in memory</source>
        <translation>在内存中保存流的输出</translation>
    </message>
    <message>
        <source>the memory sink keeps every row of the stream</source>
        <translation>内存 Sink 保留了流的每一行</translation>
    </message>
    <message>
        <source>Write the stream to files or a table</source>
        <translation>将流写入文件或表</translation>
    </message>
    <message>
        <source>format(&quot;memory&quot;) keeps the whole output on the driver. It is meant for debugging.</source>
        <translation>format(&quot;memory&quot;) 会把全部输出保留在 Driver 上。它是供调试用的。</translation>
    </message>
    <message>
        <source>Compacting a stream&apos;s list of files</source>
        <translation>合并流的文件列表</translation>
    </message>
    <message>
        <source>the stream&apos;s log lists every file that it ever handled</source>
        <translation>流的日志列出了它处理过的所有文件</translation>
    </message>
    <message>
        <source>Set the file sink&apos;s retention option</source>
        <translation>设置文件 Sink 的 retention 选项</translation>
    </message>
    <message>
        <source>With a value such as 7d, older output files leave the _spark_metadata log at the next compaction. It does not shorten a file source&apos;s log.</source>
        <translation>设为 7d 之类的值后，较旧的输出文件会在下次合并时从 _spark_metadata 日志中移除。它不会缩短文件数据源的日志。</translation>
    </message>
    <message>
        <source>Queries that read the output directory no longer see the older files.</source>
        <translation>读取输出目录的查询将看不到较旧的文件。</translation>
    </message>
    <message>
        <source>Read and write fewer, larger files</source>
        <translation>读写更少、更大的文件</translation>
    </message>
    <message>
        <source>The log gains an entry for each file. A longer trigger interval and fewer output partitions slow its growth.</source>
        <translation>每个文件都会给日志增加一个条目。延长触发间隔、减少输出分区可以减缓其增长。</translation>
    </message>
    <message>
        <source>Passing an Arrow batch to Python</source>
        <translation>向 Python 传递 Arrow 批次</translation>
    </message>
    <message>
        <source>Passing rows to Python</source>
        <translation>向 Python 传递行</translation>
    </message>
    <message>
        <source>Serializing data in Python</source>
        <translation>在 Python 中序列化数据</translation>
    </message>
    <message>
        <source>Passing a whole group to Python</source>
        <translation>向 Python 传递整个分组</translation>
    </message>
    <message>
        <source>each group goes to Python whole</source>
        <translation>每个分组都整个传给 Python</translation>
    </message>
    <message>
        <source>Running a command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>Parsing JSON into objects</source>
        <translation>将 JSON 解析为对象</translation>
    </message>
    <message>
        <source>Packing a task&apos;s rows for the driver</source>
        <translation>为 Driver 打包任务的行</translation>
    </message>
    <message>
        <source>a task packs all its rows into one result</source>
        <translation>一个任务把所有行打包成一个结果</translation>
    </message>
    <message>
        <source>Serializing the bounds of a sort</source>
        <translation>序列化排序的分区边界</translation>
    </message>
    <message>
        <source>each task carries one sort key for every partition</source>
        <translation>每个任务都为每个分区携带一个排序键</translation>
    </message>
    <message>
        <source>Running the JVM&apos;s hook for running out</source>
        <translation>运行 JVM 的内存耗尽钩子</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>How near a process came to its limit. Tight: a quarter more would not fit. Roomy: half the heap would do.</source>
        <translation>进程离上限有多近。紧张：再多四分之一就放不下。宽裕：一半的堆就够用。</translation>
    </message>
    <message>
        <source>Enough heap</source>
        <translation>够用的堆</translation>
    </message>
    <message>
        <source>The smallest heap that the unchanged job can be trusted with, on what these logs show. It includes room to spare.</source>
        <translation>根据这些日志，在不改动作业的前提下可以放心使用的最小堆，已包含余量。</translation>
    </message>
    <message>
        <source>GiB-hours</source>
        <translation>GiB·小时</translation>
    </message>
    <message>
        <source>The size of each container times how long it was held. Clusters are paid for, and shared out, in this unit.</source>
        <translation>每个容器的大小乘以其占用时长。集群按此单位计费和分配。</translation>
    </message>
    <message>
        <source>A stage&apos;s margin</source>
        <translation>Stage 的余量</translation>
    </message>
    <message>
        <source>The share of the heap that stayed free, by the ledger or by the highest sample. Samples include garbage, so a small margin alone is no alarm.</source>
        <translation>堆中始终空闲的比例，按内存明细或最高采样值计算。采样值包含垃圾对象，所以仅仅余量小还不必担心。</translation>
    </message>
    <message>
        <source>Spill (disk)</source>
        <translation>溢写（磁盘）</translation>
    </message>
    <message>
        <source>What the spilled rows took on disk, serialised and compressed. The same rows were several times larger in memory.</source>
        <translation>溢写的行经序列化和压缩后占用的磁盘空间。这些行在内存中要大好几倍。</translation>
    </message>
    <message>
        <source>Sending tasks to executors</source>
        <translation>向 Executor 发送任务</translation>
    </message>
    <message>
        <source>each task carries a large piece of data with it</source>
        <translation>每个任务都携带一大块数据</translation>
    </message>
    <message>
        <source>Read the data from files instead of calling parallelize</source>
        <translation>从文件读取数据，而不是调用 parallelize</translation>
    </message>
    <message>
        <source>A parallelized collection travels inside its tasks, so the driver holds it again for each task that it serialises.</source>
        <translation>parallelize 的集合随任务一起传输，所以 Driver 每序列化一个任务，就要再持有一份。</translation>
    </message>
    <message>
        <source>Add up what had to fit. Each of the 50,000 rows holds 400 hashes of 32 bytes. How many MiB is that?</source>
        <translation>算一算需要放下多少数据。50,000 行，每行有 400 个 32 字节的哈希值，共多少 MiB？</translation>
    </message>
    <message>
        <source>A MiB is about a million bytes. Then compare with the driver&apos;s heap in Container memory.</source>
        <translation>1 MiB 约为一百万字节。算完后与“容器内存”中 Driver 的堆对比。</translation>
    </message>
    <message>
        <source>About 610 MiB, against a heap of 512 MiB. The results were only 6 MiB on the wire, so compressed sizes say little.</source>
        <translation>约 610 MiB，而堆只有 512 MiB。结果在传输时只有 6 MiB，可见压缩后的大小说明不了什么。</translation>
    </message>
    <message>
        <source>Write the file from the executors</source>
        <translation>由 Executor 写出文件</translation>
    </message>
    <message>
        <source>The list keeps every row, now in the driver&apos;s Python process. That passed only because nothing limited that process here; a container would.</source>
        <translation>列表仍保留每一行，只是换到了 Driver 的 Python 进程里。能通过只是因为这里没有限制该进程，而容器会限制它。</translation>
    </message>
    <message>
        <source>How many MiB would all the tasks of the last stage have sent together?</source>
        <translation>最后一个 Stage 的所有任务总共会发送多少 MiB？</translation>
    </message>
    <message>
        <source>Switch the histogram to the result size, and multiply the median by the stage&apos;s number of tasks.</source>
        <translation>将直方图切换到“结果大小”，再用中位数乘以该 Stage 的任务数。</translation>
    </message>
    <message>
        <source>24 tasks of about 4 MiB each make 97 MiB. The figure in the error is only where Spark stopped counting.</source>
        <translation>24 个任务各约 4 MiB，共 97 MiB。错误中的数字只是 Spark 停止计数时的量。</translation>
    </message>
    <message>
        <source>Add up on the executors, and collect the 12 totals</source>
        <translation>在 Executor 上汇总，只收集 12 个总数</translation>
    </message>
    <message>
        <source>That removes the guard and adds no memory. It passes today, but as the tickets grow, a clear message turns into a crashed driver.</source>
        <translation>这只是去掉了保护，并没有增加内存。今天能通过，但随着工单增多，明确的报错会变成 Driver 崩溃。</translation>
    </message>
    <message>
        <source>Task 29 read far more than any other. Its 2,861 records look ordinary, because the previous stage had already packed the orders into lists.</source>
        <translation>任务 29 读取的数据远多于其他任务。它的 2,861 条记录看似正常，是因为上一个 Stage 已经把订单打包成了列表。</translation>
    </message>
    <message>
        <source>How many times the median did that task read?</source>
        <translation>该任务的读取量是中位数的多少倍？</translation>
    </message>
    <message>
        <source>Divide its input by the median of stage 2. A MiB is 1,024 KiB.</source>
        <translation>用它的输入量除以 Stage 2 的中位数。1 MiB 等于 1,024 KiB。</translation>
    </message>
    <message>
        <source>35 MiB over 491 KiB is about 73. Ten times the median is already worth a look.</source>
        <translation>35 MiB 除以 491 KiB 约为 73。达到中位数的十倍就值得留意了。</translation>
    </message>
    <message>
        <source>Leave out the placeholder customer</source>
        <translation>排除占位客户</translation>
    </message>
    <message>
        <source>Here, 128 partitions with lower skew thresholds still failed. One key stays in one partition, and AQE does not split an aggregate.</source>
        <translation>本例中，改用 128 个分区并调低倾斜阈值后仍然失败。一个 key 始终在一个分区里，而且 AQE 不会拆分聚合。</translation>
    </message>
    <message>
        <source>Look at the start of stage 2 on the Stage timeline, or open the Failure tab.</source>
        <translation>在“Stage 时间线”上查看 Stage 2 的开头，或打开“故障”标签页。</translation>
    </message>
    <message>
        <source>How many MiB of invoices does each task of the join have to read?</source>
        <translation>Join 的每个任务要读取多少 MiB 的发票？</translation>
    </message>
    <message>
        <source>In the Stages tab, take what stage 0 wrote, and divide it by the tasks of stage 2.</source>
        <translation>在“Stage”标签页中，用 Stage 0 的写出量除以 Stage 2 的任务数。</translation>
    </message>
    <message>
        <source>84.9 MiB over 4 tasks is 21 MiB each. That is compressed: as rows it is several times more.</source>
        <translation>84.9 MiB 分给 4 个任务，每个 21 MiB。这是压缩后的大小，还原成行后要大好几倍。</translation>
    </message>
    <message>
        <source>Use 32 shuffle partitions</source>
        <translation>使用 32 个 Shuffle 分区</translation>
    </message>
    <message>
        <source>Here, AQE merged the 32 partitions back into 3, and the join failed again. AQE judges by compressed size; its advisory size would have to come down too.</source>
        <translation>本例中，AQE 把 32 个分区重新合并成 3 个，Join 再次失败。AQE 按压缩后的大小判断，所以还得调低它的建议分区大小。</translation>
    </message>
    <message>
        <source>Add up Java and Python. How many MiB were resident in the first executor that died?</source>
        <translation>把 Java 和 Python 加起来，第一个退出的 Executor 有多少 MiB 常驻内存？</translation>
    </message>
    <message>
        <source>Choose that executor in the Memory tab, and read the peak of its resident memory.</source>
        <translation>在“内存”标签页中选择该 Executor，查看其常驻内存的峰值。</translation>
    </message>
    <message>
        <source>962 MiB at the last sample, and rising toward the container&apos;s 1 GiB. The heap never held more than 199 MiB.</source>
        <translation>最后一次采样为 962 MiB，且仍在逼近容器的 1 GiB。堆的用量从未超过 199 MiB。</translation>
    </message>
    <message>
        <source>Raise the overhead on spark-submit</source>
        <translation>在 spark-submit 中调高 Overhead</translation>
    </message>
    <message>
        <source>How many MiB of text does the product table hold once it is unpacked?</source>
        <translation>商品表解压后有多少 MiB 的文本？</translation>
    </message>
    <message>
        <source>The Plan tab gives its rows. Line 11 of the job repeats a hash of 32 bytes for each.</source>
        <translation>“计划”标签页给出了它的行数。作业的第 11 行为每一行重复一个 32 字节的哈希值。</translation>
    </message>
    <message>
        <source>200,000 rows of 1,600 bytes are 305 MiB: 200 times the size on disk.</source>
        <translation>200,000 行，每行 1,600 字节，共 305 MiB，是磁盘上大小的 200 倍。</translation>
    </message>
    <message>
        <source>Turn automatic broadcasts off</source>
        <translation>关闭自动广播</translation>
    </message>
    <message>
        <source>Here, with a 3g executor it failed in the same way. The driver runs out before any executor sees the table.</source>
        <translation>本例中，改用 3g 的 Executor 后仍以同样的方式失败。表还没到任何 Executor，Driver 就已耗尽内存。</translation>
    </message>
    <message>
        <source>What share of the executor&apos;s heap was already taken when stage 2 began?</source>
        <translation>Stage 2 开始时，Executor 的堆已被占用了多大比例？</translation>
    </message>
    <message>
        <source>Take the size in the Cache tab, and divide it by the heap in Container memory.</source>
        <translation>用“缓存”标签页中的大小除以“容器内存”中的堆大小。</translation>
    </message>
    <message>
        <source>412 of 768 MiB, or 54%. The tasks had to make do with the rest.</source>
        <translation>768 MiB 中占了 412 MiB，即 54%。任务只能用剩下的部分。</translation>
    </message>
    <message>
        <source>Persist with DISK_ONLY</source>
        <translation>用 DISK_ONLY 持久化</translation>
    </message>
    <message>
        <source>Here, at 0.1 it still failed. The setting only lets execution memory evict more blocks, and these lists never ask for execution memory.</source>
        <translation>本例中，设为 0.1 后仍然失败。该配置只是让执行内存能驱逐更多的块，而这些列表从不申请执行内存。</translation>
    </message>
    <message>
        <source>The cache and the lists both live in the heap. Overhead lies outside it, and gives neither more room.</source>
        <translation>缓存和列表都在堆中。Overhead 在堆以外，不会给两者增加空间。</translation>
    </message>
    <message>
        <source>How many MiB of heap does that leave for each task?</source>
        <translation>这样每个任务能分到多少 MiB 的堆？</translation>
    </message>
    <message>
        <source>Divide the heap by the tasks that run side by side on the Stage timeline.</source>
        <translation>用堆大小除以“Stage 时间线”上同时运行的任务数。</translation>
    </message>
    <message>
        <source>512 MiB over 8 tasks is 64 MiB each, before Spark takes its own part.</source>
        <translation>512 MiB 分给 8 个任务，每个 64 MiB，这还没扣除 Spark 自己占用的部分。</translation>
    </message>
    <message>
        <source>Give the executor 2 cores</source>
        <translation>给 Executor 2 个核</translation>
    </message>
    <message>
        <source>Here, 200 partitions with 1g of overhead still failed. The job has no shuffle, and overhead adds nothing to the heap.</source>
        <translation>本例中，改用 200 个分区和 1g 的 Overhead 后仍然失败。该作业没有 Shuffle，Overhead 也不会加大堆。</translation>
    </message>
    <message>
        <source>Open the Failure tab, or find the first ERROR line in the Log tab.</source>
        <translation>打开“故障”标签页，或在“日志”标签页中找到第一条 ERROR。</translation>
    </message>
    <message>
        <source>Which line of the job threw the error?</source>
        <translation>错误是作业的哪一行抛出的？</translation>
    </message>
    <message>
        <source>Open the first failure in the Failure tab, and find the job&apos;s own frame.</source>
        <translation>在“故障”标签页中打开首个故障，找到作业自己的栈帧。</translation>
    </message>
    <message>
        <source>Line 9 turns the first two characters of a postcode into a number, and one postcode starts with letters.</source>
        <translation>第 9 行把邮编的前两个字符转成数字，而有一个邮编以字母开头。</translation>
    </message>
    <message>
        <source>Task 33 died before it could report. Headroom infers its input from what the other tasks left unread.</source>
        <translation>任务 33 还没来得及报告就终止了。Headroom 根据其他任务未读取的量推算出它的输入。</translation>
    </message>
    <message>
        <source>How many MiB were left for the task that died?</source>
        <translation>留给那个终止的任务的有多少 MiB？</translation>
    </message>
    <message>
        <source>In the Stages tab, subtract what stage 4 read from what the stages before it wrote.</source>
        <translation>在“Stage”标签页中，用之前各 Stage 的写出量减去 Stage 4 的读取量。</translation>
    </message>
    <message>
        <source>50.1 MiB were written and 10.1 MiB were read. What is missing went to the one task that never reported.</source>
        <translation>写出了 50.1 MiB，读取了 10.1 MiB。差额都给了那个从未报告的任务。</translation>
    </message>
    <message>
        <source>Lower AQE&apos;s skew threshold and advisory size</source>
        <translation>调低 AQE 的倾斜阈值和建议分区大小</translation>
    </message>
    <message>
        <source>Rows match only when their salts happen to agree, so most of the output silently vanished. Salt one side and copy the other.</source>
        <translation>只有盐值碰巧相同的行才能匹配，所以大部分输出悄悄丢失了。应给一侧加盐，并复制另一侧。</translation>
    </message>
    <message>
        <source>Four small files</source>
        <translation>四个小文件</translation>
    </message>
    <message>
        <source>A reader&apos;s batch</source>
        <translation>读取器的批次</translation>
    </message>
    <message>
        <source>A job reads four Parquet files of about 100 KiB each, and keeps three short columns. Three files are read without trouble. The fourth brings down two executors.</source>
        <translation>某作业读取四个各约 100 KiB 的 Parquet 文件，只保留三个很短的列。三个文件读取顺利，第四个却拖垮了两个 Executor。</translation>
    </message>
    <message>
        <source>Find the earliest red task on the Stage timeline.</source>
        <translation>在“Stage 时间线”上找到最早的红色任务。</translation>
    </message>
    <message>
        <source>One task of stage 1 failed first, and its retry failed in the same place.</source>
        <translation>Stage 1 的一个任务最先失败，重试时又在同一位置失败。</translation>
    </message>
    <message>
        <source>In the Failure tab, read the root exception below its wrappers.</source>
        <translation>在“故障”标签页中，查看外层异常下面的根异常。</translation>
    </message>
    <message>
        <source>The wrapper speaks of a reader, but its cause is “Java heap space” in an executor.</source>
        <translation>外层异常说的是读取器，但起因是 Executor 中的“Java heap space”。</translation>
    </message>
    <message>
        <source>How many MiB did the reader ask for at once?</source>
        <translation>读取器一次申请了多少 MiB？</translation>
    </message>
    <message>
        <source>The first wrapper in the Failure tab gives it in bytes.</source>
        <translation>“故障”标签页中的第一个外层异常给出了字节数。</translation>
    </message>
    <message>
        <source>225 MiB in one piece, for one column, from a file of about 100 KiB.</source>
        <translation>仅一列就一次申请了 225 MiB，而文件只有约 100 KiB。</translation>
    </message>
    <message>
        <source>The failed task read no more bytes than the others. See what its frames were doing, then read lines 10 to 12 of the job.</source>
        <translation>失败的任务读取的字节数并不比其他任务多。先看它的栈帧在做什么，再看作业的第 10 至 12 行。</translation>
    </message>
    <message>
        <source>The reader unpacks 4,096 rows at a time, however long they are. The contracts in one file are about 100 kB each.</source>
        <translation>无论行有多长，读取器都一次解压 4,096 行。其中一个文件里的合同每份约 100 kB。</translation>
    </message>
    <message>
        <source>What decides how many rows the reader holds at once?</source>
        <translation>是什么决定了读取器一次持有多少行？</translation>
    </message>
    <message>
        <source>The batch is what does not fit, and its number of rows is a setting. The output stays the same.</source>
        <translation>放不下的是批次，而批次的行数是一个配置项。输出保持不变。</translation>
    </message>
    <message>
        <source>Read 128 rows at a time</source>
        <translation>每次读取 128 行</translation>
    </message>
    <message>
        <source>Cut the input into smaller partitions</source>
        <translation>将输入划分为更小的分区</translation>
    </message>
    <message>
        <source>A row group cannot be split, and a batch is as large in a small partition as in a large one.</source>
        <translation>行组无法拆分，而且无论分区大小，批次都一样大。</translation>
    </message>
    <message>
        <source>Double the heap</source>
        <translation>把堆翻倍</translation>
    </message>
    <message>
        <source>The buffer doubles as it fills, and the old and the new one are held together. Twice the heap was still too little.</source>
        <translation>缓冲区写满时会翻倍扩容，新旧两个缓冲区同时存在。两倍的堆仍然不够。</translation>
    </message>
    <message>
        <source>spark.sql.parquet.columnarReaderBatchSize went from 4,096 to 128.</source>
        <translation>spark.sql.parquet.columnarReaderBatchSize 从 4,096 改为 128。</translation>
    </message>
    <message>
        <source>A file&apos;s size says little about the memory that it takes to read. When a scan runs out, look at the length of its rows.</source>
        <translation>文件大小说明不了读取它需要多少内存。扫描时内存耗尽，就看看行有多长。</translation>
    </message>
    <message>
        <source>The stream that never forgets</source>
        <translation>从不遗忘的流</translation>
    </message>
    <message>
        <source>Streaming state</source>
        <translation>流状态</translation>
    </message>
    <message>
        <source>A stream delivers each payment once. Every batch has the same number of rows, and the first six pass. The seventh loses its executor.</source>
        <translation>某个流保证每笔付款只投递一次。每个批次的行数相同，前六个都成功了，第七个却丢失了 Executor。</translation>
    </message>
    <message>
        <source>Find the exit code in the Executors tab. Its tooltip explains it.</source>
        <translation>在“Executor”标签页中找到退出码，悬停提示中有它的解释。</translation>
    </message>
    <message>
        <source>Exit code 52 is an OutOfMemoryError in the executor&apos;s JVM.</source>
        <translation>退出码 52 表示 Executor 的 JVM 中发生了 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>How many rows does the stream keep after its last finished batch?</source>
        <translation>最后一个完成的批次结束后，流保留了多少行？</translation>
    </message>
    <message>
        <source>Open the Stream tab, and compare the input rows with the state rows.</source>
        <translation>打开“流”标签页，对比输入行数和状态行数。</translation>
    </message>
    <message>
        <source>72,000: all six batches of 12,000. No row was ever removed.</source>
        <translation>72,000 行：六个批次各 12,000 行，全都在。从未清除过任何行。</translation>
    </message>
    <message>
        <source>If it ran for 100 batches, how many MiB would the state take?</source>
        <translation>如果运行 100 个批次，状态会占用多少 MiB？</translation>
    </message>
    <message>
        <source>Work out the size of one batch&apos;s state from the last row of the Stream tab.</source>
        <translation>根据“流”标签页的最后一行，算出一个批次的状态大小。</translation>
    </message>
    <message>
        <source>368 MiB after six batches is 61 MiB for each, and about 6,100 MiB after 100. No heap is large enough for long.</source>
        <translation>六个批次后为 368 MiB，即每批 61 MiB，100 个批次后约 6,100 MiB。再大的堆也撑不了多久。</translation>
    </message>
    <message>
        <source>Look at the watermark in the Stream tab, and at line 11 of the job.</source>
        <translation>查看“流”标签页中的水位线，以及作业的第 11 行。</translation>
    </message>
    <message>
        <source>dropDuplicates without a watermark must remember every key for ever, and the default state store keeps them in the heap.</source>
        <translation>没有水位线的 dropDuplicates 必须永远记住每个 key，而默认的状态存储把它们放在堆中。</translation>
    </message>
    <message>
        <source>Which change keeps it running without dropping any payment?</source>
        <translation>哪项改动能让它持续运行，又不丢掉任何付款？</translation>
    </message>
    <message>
        <source>The state must stay. Does it have to stay in the heap?</source>
        <translation>状态必须保留，但一定要留在堆中吗？</translation>
    </message>
    <message>
        <source>RocksDB keeps the state on disk. It needs a new checkpoint, and the state still grows: only a watermark ends that.</source>
        <translation>RocksDB 把状态放在磁盘上。它需要新的 checkpoint，而且状态仍会增长，只有水位线才能止住。</translation>
    </message>
    <message>
        <source>Keep the state in RocksDB</source>
        <translation>将状态保存在 RocksDB 中</translation>
    </message>
    <message>
        <source>Use 8 shuffle partitions instead of 2</source>
        <translation>把 Shuffle 分区从 2 个改为 8 个</translation>
    </message>
    <message>
        <source>One executor keeps the state of all its partitions, however it is divided.</source>
        <translation>无论怎样划分，一个 Executor 都要保存其所有分区的状态。</translation>
    </message>
    <message>
        <source>The default state store lives in the heap. Overhead gives it no room.</source>
        <translation>默认的状态存储在堆中，Overhead 不会给它增加空间。</translation>
    </message>
    <message>
        <source>The state store was changed to RocksDB, with a new checkpoint.</source>
        <translation>状态存储改为 RocksDB，并使用了新的 checkpoint。</translation>
    </message>
    <message>
        <source>When equal batches pass and then fail, look for what is kept between them. Removed rows should keep pace with the input.</source>
        <translation>同样大的批次先成功后失败时，要找批次之间保留了什么。清除的行数应跟得上输入。</translation>
    </message>
    <message>
        <source>The rising floor</source>
        <translation>不断抬高的基线</translation>
    </message>
    <message>
        <source>A leak in the GC log</source>
        <translation>GC 日志中的泄漏</translation>
    </message>
    <message>
        <source>A stream prices shopping baskets, and has no state. It grows slower for half a minute and then stops. The job was started with -Xlog:gc, so its log shows every collection.</source>
        <translation>某个流为购物篮计价，没有状态。它在半分钟内越来越慢，然后停止。作业启动时带有 -Xlog:gc，所以日志记录了每一次回收。</translation>
    </message>
    <message>
        <source>Search the Log tab for OutOfMemoryError. Did any task fail?</source>
        <translation>在“日志”标签页中搜索 OutOfMemoryError。有任务失败吗？</translation>
    </message>
    <message>
        <source>The error is in the driver&apos;s own log, and no task reported one.</source>
        <translation>错误出现在 Driver 自己的日志中，没有任务报错。</translation>
    </message>
    <message>
        <source>How many MiB were still in use after the driver&apos;s last collections?</source>
        <translation>Driver 最后几次回收之后，仍有多少 MiB 被占用？</translation>
    </message>
    <message>
        <source>Choose the driver in the Memory tab, and follow the line of what collections left.</source>
        <translation>在“内存”标签页中选择 Driver，查看“GC 后剩余”曲线。</translation>
    </message>
    <message>
        <source>About 500 of 512 MiB. Peaks mean little, since they include garbage. A floor that keeps rising is memory that something holds on to.</source>
        <translation>512 MiB 中约占 500 MiB。峰值包含垃圾对象，意义不大。基线不断抬高，说明有内存被持有不放。</translation>
    </message>
    <message>
        <source>The floor rises by a step with each batch. What does line 14 of the job leave behind?</source>
        <translation>每个批次都让基线抬高一级。作业的第 14 行留下了什么？</translation>
    </message>
    <message>
        <source>Each batch caches a new price list and never releases it. A frame made from pandas keeps its rows in its plan, on the driver.</source>
        <translation>每个批次都缓存一张新的价格表，却从不释放。由 pandas 创建的 DataFrame 把行保存在计划里，也就是在 Driver 上。</translation>
    </message>
    <message>
        <source>A batch&apos;s price list is of no use to the next batch.</source>
        <translation>一个批次的价格表对下一个批次毫无用处。</translation>
    </message>
    <message>
        <source>Spark keeps a cached frame and its plan until it is told to let go. With unpersist(), the floor stays level.</source>
        <translation>除非明确要求释放，Spark 会一直保留缓存的 DataFrame 及其计划。调用 unpersist() 后，基线保持平稳。</translation>
    </message>
    <message>
        <source>Call unpersist() after each batch</source>
        <translation>在每个批次之后调用 unpersist()</translation>
    </message>
    <message>
        <source>It was the driver that ran out. The executor had room to spare.</source>
        <translation>耗尽内存的是 Driver，Executor 还有余量。</translation>
    </message>
    <message>
        <source>That moves the executor&apos;s blocks to disk. The driver still keeps every cached plan, with its rows.</source>
        <translation>这只是把 Executor 的块移到磁盘。Driver 仍保留每个缓存的计划及其中的行。</translation>
    </message>
    <message>
        <source>Each batch called unpersist() on its price list, and all 25 batches finished.</source>
        <translation>每个批次都对其价格表调用了 unpersist()，25 个批次全部完成。</translation>
    </message>
    <message>
        <source>To find a leak, watch what each collection leaves. If that rises with every round, more memory only delays the failure.</source>
        <translation>要找泄漏，就看每次回收后剩下多少。如果每一轮都在增加，加内存只会推迟故障。</translation>
    </message>
    <message>
        <source>How much is enough?</source>
        <translation>多少才够？</translation>
    </message>
    <message>
        <source>Sizing a healthy job</source>
        <translation>为正常的作业确定内存</translation>
    </message>
    <message>
        <source>A join has run for a year on executors with a heap of 5.7 GiB. Nobody remembers who chose that. You are asked to make it cheaper without breaking it.</source>
        <translation>某个 Join 已在堆为 5.7 GiB 的 Executor 上运行了一年，没人记得这是谁定的。现在要你降低它的成本，又不能让它出错。</translation>
    </message>
    <message>
        <source>Look for failed tasks on the Stage timeline.</source>
        <translation>在“Stage 时间线”上找找有没有失败的任务。</translation>
    </message>
    <message>
        <source>None. A healthy run is the best evidence for a size, because it reached every stage.</source>
        <translation>没有。正常的运行执行了每个 Stage，是确定内存大小的最佳依据。</translation>
    </message>
    <message>
        <source>How many MiB of execution memory did the executor use at most?</source>
        <translation>Executor 最多使用了多少 MiB 执行内存？</translation>
    </message>
    <message>
        <source>Open the Memory tab, and read the legend.</source>
        <translation>打开“内存”标签页，查看图例。</translation>
    </message>
    <message>
        <source>416 MiB, for two hash tables in stage 2. They cannot spill, so Spark&apos;s pool must hold them.</source>
        <translation>416 MiB，用于 Stage 2 的两个哈希表。它们无法溢写，所以 Spark 内存池必须放得下。</translation>
    </message>
    <message>
        <source>Spark&apos;s pool is 0.6 of the heap beyond 300 MiB. Which heap has a pool of just that size?</source>
        <translation>Spark 内存池是堆中超出 300 MiB 部分的 0.6 倍。堆多大时，内存池恰好是这个大小？</translation>
    </message>
    <message>
        <source>Divide by 0.6, then add what is reserved.</source>
        <translation>先除以 0.6，再加上预留内存。</translation>
    </message>
    <message>
        <source>416 ÷ 0.6 + 300 is 993 MiB. That is the least that could work, if the samples caught the true peak.</source>
        <translation>416 ÷ 0.6 + 300 等于 993 MiB。这是可行的最小值，前提是采样捕捉到了真正的峰值。</translation>
    </message>
    <message>
        <source>Which heap would you set?</source>
        <translation>你会把堆设为多大？</translation>
    </message>
    <message>
        <source>Samples can miss a short peak, and the input varies from day to day.</source>
        <translation>采样可能漏掉短暂的峰值，而且输入每天都有变化。</translation>
    </message>
    <message>
        <source>It leaves room above the need, and the heap is less than a third of what it was. Headroom proposes this size under “How much?”.</source>
        <translation>它在需求之上留有余量，而且堆还不到原来的三分之一。Headroom 在“需要多少？”中建议的就是这个大小。</translation>
    </message>
    <message>
        <source>1.7 GiB</source>
        <translation>1.7 GiB</translation>
    </message>
    <message>
        <source>1 GiB</source>
        <translation>1 GiB</translation>
    </message>
    <message>
        <source>A growing hash table briefly holds its old and its new array, and samples miss that moment. A measured peak is a lower bound.</source>
        <translation>哈希表扩容时会短暂地同时持有新旧两个数组，而采样会漏掉这一刻。实测的峰值只是下限。</translation>
    </message>
    <message>
        <source>4 GiB</source>
        <translation>4 GiB</translation>
    </message>
    <message>
        <source>It is safe, but more than half of it is still never needed.</source>
        <translation>这样很安全，但仍有一半以上始终用不到。</translation>
    </message>
    <message>
        <source>spark.executor.memory went from 5,792 MiB to 1,728 MiB.</source>
        <translation>spark.executor.memory 从 5,792 MiB 改为 1,728 MiB。</translation>
    </message>
    <message>
        <source>Size a job by what cannot spill in its tightest stage, then add a margin. Never set the heap to the measured peak.</source>
        <translation>按内存最紧张的 Stage 中无法溢写的部分确定大小，再加上余量。切勿把堆设成实测的峰值。</translation>
    </message>
    <message>
        <source>Four incidents, no code</source>
        <translation>四起故障，没有代码</translation>
    </message>
    <message>
        <source>Mixed test</source>
        <translation>综合测验</translation>
    </message>
    <message>
        <source>These are four runs that no lesson used. You have only their logs.</source>
        <translation>这四次运行都没在课程中出现过。你手上只有它们的日志。</translation>
    </message>
    <message>
        <source>First run: which limit was crossed?</source>
        <translation>第一次运行：超出了哪个上限？</translation>
    </message>
    <message>
        <source>Start from the first failure.</source>
        <translation>从首个故障入手。</translation>
    </message>
    <message>
        <source>NumPy raised a MemoryError inside the Python worker. The JVM and its container were not touched.</source>
        <translation>NumPy 在 Python Worker 中引发了 MemoryError。JVM 及其容器未受影响。</translation>
    </message>
    <message>
        <source>How many GiB did it ask for at once?</source>
        <translation>它一次申请了多少 GiB？</translation>
    </message>
    <message>
        <source>3.36 GiB for one array, against a limit of 3 GiB for all the executor&apos;s Python workers.</source>
        <translation>一个数组就要 3.36 GiB，而该 Executor 所有 Python Worker 的总上限为 3 GiB。</translation>
    </message>
    <message>
        <source>Second run: select the first failure.</source>
        <translation>第二次运行：选出首个故障。</translation>
    </message>
    <message>
        <source>The task of partition 15 ran out first. The lost executors and fetch failures follow from it.</source>
        <translation>分区 15 的任务最先耗尽内存。Executor 丢失和拉取失败都是它的后果。</translation>
    </message>
    <message>
        <source>Divide its input by the median in the histogram.</source>
        <translation>用它的输入量除以直方图中的中位数。</translation>
    </message>
    <message>
        <source>23 MiB over 183 KiB is about 130.</source>
        <translation>23 MiB 除以 183 KiB 约为 130。</translation>
    </message>
    <message>
        <source>Did the other tasks struggle too?</source>
        <translation>其他任务也很吃力吗？</translation>
    </message>
    <message>
        <source>One site has most of the page views, and the window holds all of its rows in one task.</source>
        <translation>一个站点占了大部分页面浏览量，而窗口把它的所有行都放在一个任务中。</translation>
    </message>
    <message>
        <source>Third run: why did the driver fail?</source>
        <translation>第三次运行：Driver 为什么失败？</translation>
    </message>
    <message>
        <source>No task failed. See what the last job was for, in the Plan tab.</source>
        <translation>没有任务失败。在“计划”标签页中看看最后一个作业是做什么的。</translation>
    </message>
    <message>
        <source>The last job gathered a table for a broadcast, and the driver could not build it.</source>
        <translation>最后一个作业为广播收集了一张表，而 Driver 无法构建它。</translation>
    </message>
    <message>
        <source>Fourth run: which limit was crossed?</source>
        <translation>第四次运行：超出了哪个上限？</translation>
    </message>
    <message>
        <source>“GC overhead limit exceeded” is a full heap: the JVM gave up when collections freed almost nothing.</source>
        <translation>“GC overhead limit exceeded”表示堆已满：回收几乎释放不出内存，JVM 便放弃了。</translation>
    </message>
    <message>
        <source>In the Plan tab, compare the rows that go into each operator with those that come out.</source>
        <translation>在“计划”标签页中，对比每个算子的输入行数和输出行数。</translation>
    </message>
    <message>
        <source>Generate made 1,382,400 rows from 240, and the aggregate after it kept them all.</source>
        <translation>Generate 由 240 行生成了 1,382,400 行，其后的聚合又把它们全部保留了下来。</translation>
    </message>
    <message>
        <source>Find the first failure, name its limit, and then ask what held the memory. The order is the same for every incident.</source>
        <translation>先找到首个故障，确定是哪个上限，再问是什么占用了内存。每起故障都按这个顺序排查。</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
</context>
<context>
    <name>LedgerPainter</name>
    <message>
        <source>spills</source>
        <translation>可溢写</translation>
    </message>
    <message>
        <source>%1: may fit</source>
        <translation>%1：可能够用</translation>
    </message>
    <message>
        <source>%1: fits</source>
        <translation>%1：够用</translation>
    </message>
    <message>
        <source>%1: too much</source>
        <translation>%1：超限</translation>
    </message>
    <message>
        <source>A solid bar is the least that an entry takes, and a hatched one the most. ≈ marks an inferred size, and ? an assumed one.</source>
        <translation>实心条表示一项的最小占用，斜线条表示最大占用。≈ 表示推算的大小，? 表示假定的大小。</translation>
    </message>
</context>
<context>
    <name>PlanPainter</name>
    <message>
        <source>stage %1</source>
        <translation>Stage %1</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more folded</source>
        <translation>
            <numerusform>另有 %Ln 个已折叠</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>There is no such file or folder.</source>
        <translation>文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>It is protected by a password. Unpack it first.</source>
        <translation>受密码保护。请先解压。</translation>
    </message>
    <message>
        <source>The file ends early. Everything after this line is missing.</source>
        <translation>文件提前结束，此行之后的内容全部缺失。</translation>
    </message>
    <message>
        <source>The compressed data is damaged. Lines from about here are missing.</source>
        <translation>压缩数据已损坏，大约从此处起的行缺失。</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged event(s) left out, the first on this line.</source>
        <translation>
            <numerusform>已跳过 %n 个损坏的事件，第一个在此行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The last event is cut off.</source>
        <translation>最后一个事件被截断。</translation>
    </message>
    <message>
        <source>Parts of this rolling log are missing (%1), with their stages and tasks.</source>
        <translation>此滚动日志缺少部分文件（%1），其中的 Stage 和任务也随之缺失。</translation>
    </message>
    <message>
        <source>The History Server compacted this log, which drops finished jobs and their tasks.</source>
        <translation>History Server 对此日志做过压缩整理（compaction），已完成的作业及其任务已被丢弃。</translation>
    </message>
    <message>
        <source>Spark&apos;s event queue overflowed here, so the event log lacks some events.</source>
        <translation>Spark 的事件队列在此处溢出，事件日志因此缺少部分事件。</translation>
    </message>
    <message>
        <source>This line passes the limit of %1 MiB. The rest of the file was not read.</source>
        <translation>此行超过 %1 MiB 的上限。文件的其余部分未读取。</translation>
    </message>
    <message>
        <source>The file passes the limit of %L1 lines.</source>
        <translation>文件超过 %L1 行的上限。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 GiB and %2 times its size, which is the limit. Unpack it first.</source>
        <translation>解压后超过 %1 GiB 且超过原大小的 %2 倍，已超出上限。请先解压。</translation>
    </message>
    <message>
        <source>It passes the limit of %1 archives and codecs inside each other.</source>
        <translation>压缩包和压缩编码的嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>This plan passes the limit of %1 levels. Deeper operators are left out.</source>
        <translation>此计划超过 %1 层的上限。更深的算子已省略。</translation>
    </message>
    <message>
        <source>It holds more than %L1 files, which is the limit.</source>
        <translation>其中的文件超过 %L1 个的上限。</translation>
    </message>
    <message>
        <source>It seems to be a binary file, not a Spark log.</source>
        <translation>这似乎是二进制文件，不是 Spark 日志。</translation>
    </message>
    <message>
        <source>It seems to be a picture or a PDF, not a Spark log. Save the log&apos;s text instead.</source>
        <translation>这似乎是图片或 PDF，不是 Spark 日志。请改为保存日志文本。</translation>
    </message>
    <message>
        <source>It seems to be a web page, perhaps a sign-in page saved in place of the log.</source>
        <translation>这似乎是网页，可能是把登录页面误存成了日志。</translation>
    </message>
    <message>
        <source>It seems to be Parquet, ORC or Avro data, not a Spark log.</source>
        <translation>这似乎是 Parquet、ORC 或 Avro 数据，不是 Spark 日志。</translation>
    </message>
    <message>
        <source>It is YARN&apos;s binary log store. Save the output of &quot;yarn logs -applicationId ID&quot; instead.</source>
        <translation>这是 YARN 的二进制日志存储文件。请改为保存“yarn logs -applicationId ID”的输出。</translation>
    </message>
    <message>
        <source>It seems to be an event log reformatted as an indented document or an array. Restore one event a line, for example with &quot;jq -c&quot;.</source>
        <translation>这似乎是被重新格式化为缩进文档或数组的事件日志。请恢复为每行一个事件，例如使用“jq -c”。</translation>
    </message>
    <message>
        <source>It is text, but has no line that Spark writes.</source>
        <translation>这是文本文件，但没有任何一行是 Spark 写出的。</translation>
    </message>
    <message>
        <source>This case file has format %1, from a newer Headroom. Update Headroom to open it.</source>
        <translation>此案例文件的格式为 %1，来自更新版本的 Headroom。请升级 Headroom 后再打开。</translation>
    </message>
    <message>
        <source>This case file is damaged. Ask for a new copy.</source>
        <translation>此案例文件已损坏。请重新索取一份。</translation>
    </message>
    <message>
        <source>Headroom reads Spark&apos;s event log (in spark.eventLog.dir, or Download on the History Server) and the driver&apos;s and executors&apos; logs (stderr, &quot;yarn logs&quot;, &quot;kubectl logs&quot;).</source>
        <translation>Headroom 可读取 Spark 事件日志（位于 spark.eventLog.dir，或在 History Server 上点击 Download）以及 Driver 和 Executor 的日志（stderr、“yarn logs”、“kubectl logs”）。</translation>
    </message>
    <message>
        <source>the temporary folder cannot be written</source>
        <translation>无法写入临时文件夹</translation>
    </message>
    <message>
        <source>its name is not valid UTF-8</source>
        <translation>其名称不是有效的 UTF-8</translation>
    </message>
    <message>
        <source>Its lines have been joined, so failures may be missed or misread. Use the original file, or copy it again with its line breaks.</source>
        <translation>它的各行已被合并，因此可能漏掉或误读失败。请使用原始文件，或连同换行重新复制。</translation>
    </message>
    <message>
        <source>Its lines have been wrapped at a fixed width, so failures may be missed or misread. Use the original file, or redirect the output to one.</source>
        <translation>它的各行已按固定宽度折行，因此可能漏掉或误读失败。请使用原始文件，或把输出重定向到文件。</translation>
    </message>
    <message>
        <source>It seems to be a JSON export that is cut off or damaged, so failures may be missed or misread. Export it again.</source>
        <translation>它似乎是被截断或已损坏的 JSON 导出，因此可能漏掉或误读失败。请重新导出。</translation>
    </message>
    <message>
        <source>It was left out as unrelated: no id, and no host and time, ties it to a run in the other logs. Open it alone to see what it says.</source>
        <translation>它因无关而被略去：没有任何 ID 或主机与时间能把它与其他日志中的运行关联起来。单独打开可查看其内容。</translation>
    </message>
    <message>
        <source>Kills of other programs, on other hosts or at other times were left out, the first on this line.</source>
        <translation>已略去其他程序、其他主机或其他时间的终止记录，第一条在此行。</translation>
    </message>
    <message>
        <source>It is a link to a folder, and was not followed. Open it too if it holds logs.</source>
        <translation>它是指向文件夹的链接，未被跟随。如果其中有日志，请一并打开。</translation>
    </message>
    <message>
        <source>Headroom ran out of memory or threads while reading it. Close other programs, or open fewer files at once.</source>
        <translation>Headroom 读取它时耗尽了内存或线程。请关闭其他程序，或一次少打开一些文件。</translation>
    </message>
</context>
<context>
    <name>RunTables</name>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Executor</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>These logs report no failure.</source>
        <translation>这些日志未报告故障。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>The logs name no task in the selected stage or time range.</source>
        <translation>日志中没有属于所选 Stage 或时间范围的任务。</translation>
    </message>
    <message>
        <source>A failed task under-reports: its figures are lower bounds.</source>
        <translation>失败任务报告的数值偏低，只能视为下限。</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务数</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Peak heap</source>
        <translation>堆峰值</translation>
    </message>
    <message>
        <source>JVM RSS</source>
        <translation>JVM RSS</translation>
    </message>
    <message>
        <source>Python RSS</source>
        <translation>Python RSS</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除时间</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>These logs name no executor.</source>
        <translation>这些日志未提到 Executor。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区数</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>内存中</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘上</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source> (unpersisted)</source>
        <translation>（已取消持久化）</translation>
    </message>
    <message>
        <source>These logs show no cached data.</source>
        <translation>这些日志中没有缓存数据。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Without effect. %1</source>
        <translation>未生效。%1</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Set for this stage</source>
        <translation>为此 Stage 设置</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>Seen in the log</source>
        <translation>见于日志</translation>
    </message>
    <message>
        <source>The settings are in the event log.</source>
        <translation>配置记录在事件日志中。</translation>
    </message>
    <message>
        <source>Spark&apos;s pool</source>
        <translation>Spark 内存池</translation>
    </message>
    <message>
        <source>Peak execution</source>
        <translation>执行峰值</translation>
    </message>
    <message>
        <source>Peak storage</source>
        <translation>存储峰值</translation>
    </message>
    <message>
        <source>Peak off-heap</source>
        <translation>堆外峰值</translation>
    </message>
    <message>
        <source>Direct buffers</source>
        <translation>直接缓冲区</translation>
    </message>
    <message>
        <source>Mapped files</source>
        <translation>映射文件</translation>
    </message>
    <message>
        <source>Classes and code</source>
        <translation>类和代码</translation>
    </message>
    <message>
        <source>GC time</source>
        <translation>GC 时间</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Shuffle read</source>
        <translation>Shuffle 读取</translation>
    </message>
    <message>
        <source>Shuffle write</source>
        <translation>Shuffle 写入</translation>
    </message>
    <message>
        <source>Off-heap execution</source>
        <translation>堆外执行内存</translation>
    </message>
    <message>
        <source>Off-heap storage</source>
        <translation>堆外存储内存</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message numerus="yes">
        <source>%Ln stage(s) in sight</source>
        <translation>
            <numerusform>可见范围内有 %Ln 个 Stage</numerusform>
        </translation>
    </message>
    <message>
        <source>retry %1</source>
        <translation>重试 %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>other tasks</source>
        <translation>其他任务</translation>
    </message>
    <message>
        <source>— heap, peak %1</source>
        <translation>— 堆，峰值 %1</translation>
    </message>
    <message>
        <source>-- resident, peak %1</source>
        <translation>-- 常驻，峰值 %1</translation>
    </message>
</context>
<context>
    <name>headroom::BatchChart</name>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>最大值 %1</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>批次 %1</translation>
    </message>
</context>
<context>
    <name>headroom::Chart</name>
    <message>
        <source>Copy chart</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Save chart as PNG or SVG…</source>
        <translation>将图表另存为 PNG 或 SVG…</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>未能保存 %1：%2</translation>
    </message>
</context>
<context>
    <name>headroom::ChecklistView</name>
    <message>
        <source>Fix checklist</source>
        <translation>修复清单</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>General advice, which logs cannot check: %1</source>
        <translation>通用建议（无法通过日志核实）：%1</translation>
    </message>
    <message>
        <source>Hide reasoning</source>
        <translation>隐藏推理</translation>
    </message>
    <message>
        <source>Show reasoning</source>
        <translation>显示推理</translation>
    </message>
    <message>
        <source>Next fix</source>
        <translation>下一个方案</translation>
    </message>
    <message>
        <source>Copy fix</source>
        <translation>复制方案</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>已尝试</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
</context>
<context>
    <name>headroom::CodeBox</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>headroom::CompareView</name>
    <message>
        <source>Before: </source>
        <translation>之前：</translation>
    </message>
    <message>
        <source>After: </source>
        <translation>之后：</translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>返回本次运行</translation>
    </message>
    <message>
        <source>stage %1, %2</source>
        <translation>Stage %1，%2</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>These logs show no stage.</source>
        <translation>这些日志中没有 Stage。</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Matched stages</source>
        <translation>对应的 Stage</translation>
    </message>
</context>
<context>
    <name>headroom::ConclusionDialog</name>
    <message>
        <source>not decided</source>
        <translation>未确定</translation>
    </message>
    <message>
        <source>Our conclusion</source>
        <translation>我们的结论</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>What happened and why, in a sentence</source>
        <translation>用一句话说明发生了什么及其原因</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>行动项</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Headroom&apos;s evidence</source>
        <translation>Headroom 的证据</translation>
    </message>
    <message>
        <source>Headroom knows no fix for this.</source>
        <translation>Headroom 没有针对此问题的修复方案。</translation>
    </message>
    <message>
        <source>What would help</source>
        <translation>有效做法</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>What held the memory</source>
        <translation>是什么占用了内存</translation>
    </message>
</context>
<context>
    <name>headroom::DetailsView</name>
    <message>
        <source>Log and tables</source>
        <translation>日志与表格</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Executors</source>
        <translation>Executor</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
</context>
<context>
    <name>headroom::FailurePane</name>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>In the log</source>
        <translation>在日志中查看</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Stack frames</source>
        <translation>栈帧</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln</source>
        <comment>failures</comment>
        <translation>
            <numerusform>全部 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>These logs report no failure.</source>
        <translation>这些日志未报告任何故障。</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>Other code</source>
        <translation>其他代码</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln 个栈帧</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrapped in</source>
        <translation>外层异常</translation>
    </message>
    <message>
        <source>Follows from</source>
        <translation>起因</translation>
    </message>
    <message>
        <source>Led to</source>
        <translation>导致</translation>
    </message>
    <message>
        <source>Other attempts</source>
        <translation>其他尝试</translation>
    </message>
</context>
<context>
    <name>headroom::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>搜索术语表</translation>
    </message>
    <message>
        <source>Wrong advice: %1</source>
        <translation>错误建议：%1</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>未找到结果。</translation>
    </message>
</context>
<context>
    <name>headroom::Header</name>
    <message>
        <source>All runs</source>
        <translation>所有运行</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;pasted text</source>
        <translation>打开粘贴的文本(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add files to this run…</source>
        <translation>向本次运行添加文件(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Samples and recent files</source>
        <translation>示例和最近的文件(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>对比(&amp;C)</translation>
    </message>
    <message>
        <source>With a rerun or the last good run: &amp;files…</source>
        <translation>与重跑或上次正常运行对比：文件(&amp;F)…</translation>
    </message>
    <message>
        <source>With a rerun or the last good run: f&amp;older…</source>
        <translation>与重跑或上次正常运行对比：文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Show the comparison again</source>
        <translation>再次显示对比(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Copy &amp;summary</source>
        <translation>复制摘要(&amp;S)</translation>
    </message>
    <message>
        <source>The summary is on the clipboard.</source>
        <translation>摘要已复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;HTML report…</source>
        <translation>HTML 报告(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;PDF report…</source>
        <translation>PDF 报告(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Markdown report…</source>
        <translation>Markdown 报告(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Case file…</source>
        <translation>案例文件(&amp;C)…</translation>
    </message>
    <message>
        <source>Replace hosts, users and paths with &amp;aliases</source>
        <translation>用别名替换主机、用户和路径(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>前进(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;First failure</source>
        <translation>首个故障(&amp;F)</translation>
    </message>
    <message>
        <source>Next &amp;memory error</source>
        <translation>下一个内存错误(&amp;M)</translation>
    </message>
    <message>
        <source>Previous memory error</source>
        <translation>上一个内存错误</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>搜索(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Next match</source>
        <translation>下一个匹配项(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous match</source>
        <translation>上一个匹配项(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add a note or bookmark</source>
        <translation>添加笔记或书签(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Maximise</source>
        <translation>最大化(&amp;M)</translation>
    </message>
    <message>
        <source>Stage timeline</source>
        <translation>Stage 时间线</translation>
    </message>
    <message>
        <source>Task histogram</source>
        <translation>任务直方图</translation>
    </message>
    <message>
        <source>Container memory</source>
        <translation>容器内存</translation>
    </message>
    <message>
        <source>Log and tables</source>
        <translation>日志与表格</translation>
    </message>
    <message>
        <source>Fix checklist</source>
        <translation>修复清单</translation>
    </message>
    <message>
        <source>Show &amp;all views</source>
        <translation>显示所有视图(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>缩小文字(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal text</source>
        <translation>默认文字大小(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Practise on this run</source>
        <translation>用本次运行练习(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Memory playground</source>
        <translation>内存演练场(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;About Headroom</source>
        <translation>关于 Headroom(&amp;A)</translation>
    </message>
    <message>
        <source>Headroom %1, a workbench for Apache Spark out-of-memory failures.

Free software under the GPL, version 3 or later.</source>
        <translation>Headroom %1，Apache Spark 内存溢出故障诊断工作台。

自由软件，遵循 GPL 第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>Make a &amp;lesson from this run…</source>
        <translation>用本次运行制作课程(&amp;L)…</translation>
    </message>
    <message>
        <source>Our &amp;conclusion…</source>
        <translation>我们的结论(&amp;C)…</translation>
    </message>
    <message>
        <source>Add this view as a s&amp;cene…</source>
        <translation>将此视图添加为场景(&amp;C)…</translation>
    </message>
    <message>
        <source>Bring &amp;dropped scenes back</source>
        <translation>恢复已移除的场景(&amp;D)</translation>
    </message>
</context>
<context>
    <name>headroom::HistogramChart</name>
    <message>
        <source>Task histogram</source>
        <translation>任务直方图</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message numerus="yes">
        <source>partition %1, failed %n time(s)</source>
        <translation>
            <numerusform>分区 %1，失败 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 the median</source>
        <translation>%1，中位数的 %2</translation>
    </message>
    <message>
        <source>inferred from shuffle totals</source>
        <translation>由 Shuffle 总量推算</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln 个已完成</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln 个失败</numerusform>
        </translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>最大值 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s), from %1 to %2</source>
        <translation>
            <numerusform>%Ln 个任务，从 %1 到 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>skewed</source>
        <translation>倾斜</translation>
    </message>
    <message numerus="yes">
        <source>%Ln read no record</source>
        <translation>
            <numerusform>%Ln 个未读取记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) read no record, and do not count in the median.</source>
        <translation>
            <numerusform>%Ln 个任务未读取任何记录，不计入中位数。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::HistogramView</name>
    <message>
        <source>Task input</source>
        <translation>任务输入</translation>
    </message>
    <message>
        <source>log</source>
        <comment>logarithmic scale</comment>
        <translation>对数</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>These logs show no stage. The event log would fill this view with each task&apos;s input.</source>
        <translation>这些日志中没有 Stage。添加事件日志后，此视图会显示每个任务的输入。</translation>
    </message>
    <message>
        <source>Task input, stage %1</source>
        <translation>任务输入，Stage %1</translation>
    </message>
    <message>
        <source>No task of this stage finished, and the others did not report this metric.</source>
        <translation>此 Stage 没有已完成的任务，其余任务也未报告该指标。</translation>
    </message>
    <message>
        <source>Text logs do not show this for the stage&apos;s tasks. The event log would.</source>
        <translation>文本日志不含此 Stage 各任务的这项数据，事件日志中才有。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>%1, stage %2</source>
        <translation>%1，Stage %2</translation>
    </message>
</context>
<context>
    <name>headroom::HistoryChart</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>enough</source>
        <translation>够用值</translation>
    </message>
    <message>
        <source>heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存耗尽</translation>
    </message>
    <message>
        <source>other failure</source>
        <translation>其他故障</translation>
    </message>
    <message>
        <source>Heap: %1. Needed: %2. Enough: %3.</source>
        <translation>堆：%1。需要：%2。够用值：%3。</translation>
    </message>
</context>
<context>
    <name>headroom::HistoryPage</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Which jobs</source>
        <translation>作业范围</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>all jobs</source>
        <translation>所有作业</translation>
    </message>
    <message>
        <source>at risk</source>
        <translation>有风险</translation>
    </message>
    <message>
        <source>with memory to save</source>
        <translation>可节省内存</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>List all runs</source>
        <translation>列出所有运行</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln 个作业</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln 次运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Ran out</source>
        <translation>内存耗尽</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近运行</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>executors</source>
        <translation>Executor</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>够用值</translation>
    </message>
    <message>
        <source>Could save</source>
        <translation>可节省</translation>
    </message>
    <message>
        <source>Will run out</source>
        <translation>预计耗尽</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>No job is at risk.</source>
        <translation>没有作业存在风险。</translation>
    </message>
    <message>
        <source>No job&apos;s logs show memory to save.</source>
        <translation>日志显示没有作业可节省内存。</translation>
    </message>
</context>
<context>
    <name>headroom::JobPane</name>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示的内容</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Compare with the run before</source>
        <translation>与前一次运行对比</translation>
    </message>
    <message>
        <source>Compare with the last good run</source>
        <translation>与上次正常运行对比</translation>
    </message>
    <message>
        <source>executor heap</source>
        <translation>Executor 堆</translation>
    </message>
    <message>
        <source>driver heap</source>
        <translation>Driver 堆</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Open this run</source>
        <translation>打开此次运行</translation>
    </message>
    <message>
        <source>History: %1</source>
        <translation>历史：%1</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>够用值</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>This is the first run.</source>
        <translation>这是第一次运行。</translation>
    </message>
    <message>
        <source>The logs show no change since the run before.</source>
        <translation>日志显示与前一次运行相比没有变化。</translation>
    </message>
</context>
<context>
    <name>headroom::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Memory playground</source>
        <translation>内存演练场</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重学</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Each lesson is a real Spark run with its verdict hidden. Your first tries count.</source>
        <translation>每节课都是一次真实的 Spark 运行，结论已隐藏。成绩以首次作答为准。</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>%2 题中首次答对 %1 题</translation>
    </message>
</context>
<context>
    <name>headroom::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>The job&apos;s code</source>
        <translation>作业代码</translation>
    </message>
    <message>
        <source>Compare with the real rerun</source>
        <translation>与真实的重跑对比</translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>返回本次运行</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>更多课程</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>%2 题中首次答对 %1 题</translation>
    </message>
    <message>
        <source>To revisit</source>
        <translation>待复习</translation>
    </message>
</context>
<context>
    <name>headroom::LineDialog</name>
    <message>
        <source>Raw text</source>
        <translation>原始文本</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
</context>
<context>
    <name>headroom::LogArea</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message numerus="yes">
        <source>%n more frame(s)</source>
        <translation>
            <numerusform>还有 %n 个栈帧</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::LogPane</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>搜索…</translation>
    </message>
    <message>
        <source>Next memory error</source>
        <translation>下一个内存错误</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有级别</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告和错误</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>仅错误</translation>
    </message>
    <message>
        <source>Fold stack traces</source>
        <translation>折叠堆栈跟踪</translation>
    </message>
    <message>
        <source>Search this file</source>
        <translation>搜索此文件</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>正则</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Not a valid expression</source>
        <translation>表达式无效</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation>原始文本</translation>
    </message>
</context>
<context>
    <name>headroom::MainWindow</name>
    <message>
        <source>Open logs</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Open a folder of logs</source>
        <translation>打开日志文件夹</translation>
    </message>
    <message>
        <source>Add logs to this run</source>
        <translation>向本次运行添加日志</translation>
    </message>
    <message>
        <source>Choose the rerun, or the last good run</source>
        <translation>选择重跑或上次正常运行</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>There is no file or text to open.</source>
        <translation>没有可打开的文件或文本。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>未能保存 %1：%2</translation>
    </message>
    <message>
        <source>Some notes could not be saved. Close anyway?</source>
        <translation>部分笔记未能保存。仍要关闭吗？</translation>
    </message>
    <message>
        <source>Saved %1, with only the quoted lines of %2, which was deleted or replaced.</source>
        <translation>已保存 %1，但只含 %2 中被引用的行，因为该文件已被删除或替换。</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
</context>
<context>
    <name>headroom::MemoryChart</name>
    <message>
        <source>Container memory</source>
        <translation>容器内存</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Off-heap</source>
        <translation>堆外</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>container limit %1 crossed</source>
        <translation>已超出容器上限 %1</translation>
    </message>
    <message>
        <source>container limit %1</source>
        <translation>容器上限 %1</translation>
    </message>
    <message>
        <source>container %1, not enforced by Spark</source>
        <translation>容器 %1，Spark 不强制限制</translation>
    </message>
    <message>
        <source>heap %1 ran out</source>
        <translation>堆 %1 已耗尽</translation>
    </message>
    <message>
        <source>heap %1</source>
        <translation>堆 %1</translation>
    </message>
    <message>
        <source>Peak heap</source>
        <translation>堆峰值</translation>
    </message>
    <message>
        <source>Python RSS</source>
        <translation>Python RSS</translation>
    </message>
    <message>
        <source>JVM RSS</source>
        <translation>JVM RSS</translation>
    </message>
    <message>
        <source>Peak storage</source>
        <translation>存储峰值</translation>
    </message>
    <message>
        <source>Peak execution</source>
        <translation>执行峰值</translation>
    </message>
    <message>
        <source>Peak off-heap</source>
        <translation>堆外峰值</translation>
    </message>
    <message>
        <source>To measure it, set spark.eventLog.logStageExecutorMetrics and spark.executor.processTreeMetrics.enabled to true.</source>
        <translation>如需测量，请将 spark.eventLog.logStageExecutorMetrics 和 spark.executor.processTreeMetrics.enabled 设为 true。</translation>
    </message>
    <message>
        <source>Collected rows and broadcast tables live on this heap.</source>
        <translation>收集的行和广播表都在这个堆上。</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) at once: each gets up to %1 of execution memory</source>
        <translation>
            <numerusform>%n 个并发任务：每个最多获得 %1 执行内存</numerusform>
        </translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>配置值</translation>
    </message>
</context>
<context>
    <name>headroom::MemoryView</name>
    <message>
        <source>Container memory</source>
        <translation>容器内存</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>假设分析…</translation>
    </message>
    <message>
        <source>Peaks in stage %1</source>
        <translation>Stage %1 的峰值</translation>
    </message>
    <message>
        <source>Peaks of the run</source>
        <translation>本次运行的峰值</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>配置值</translation>
    </message>
    <message>
        <source>The container&apos;s limit was %1, but these logs do not show the heap inside it. The event log would.</source>
        <translation>容器上限为 %1，但这些日志未显示其中堆的大小，事件日志中才有。</translation>
    </message>
    <message>
        <source>These logs do not show this process&apos;s sizes. The event log, or the start of the driver&apos;s log, would.</source>
        <translation>这些日志未显示此进程的内存大小，可在事件日志或 Driver 日志的开头找到。</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>ledger</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>peaks</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Below the container</source>
        <translation>容器下方</translation>
    </message>
</context>
<context>
    <name>headroom::NoteEditor</name>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Saved as you type</source>
        <translation>输入时自动保存</translation>
    </message>
</context>
<context>
    <name>headroom::NoteStore</name>
    <message>
        <source>Your latest notes are not saved: %1. They stay in this window, and the next change tries again.</source>
        <translation>最新的笔记未保存：%1。笔记仍保留在此窗口中，下次修改时会重试保存。</translation>
    </message>
    <message>
        <source>%1 cannot be written</source>
        <translation>无法写入 %1</translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer Headroom, and was left as it is</source>
        <translation>%1 已损坏或来自更新版本的 Headroom，未对其做改动</translation>
    </message>
    <message>
        <source>This run&apos;s notes cannot be shown: %1.</source>
        <translation>无法显示此次运行的笔记：%1。</translation>
    </message>
</context>
<context>
    <name>headroom::NotesPane</name>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>添加笔记</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>已尝试</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>No notes yet. Select a task, a line or a time range, then add one.</source>
        <translation>还没有笔记。请先选择任务、日志行或时间范围，再添加笔记。</translation>
    </message>
</context>
<context>
    <name>headroom::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 条。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s), in the Notes tab</source>
        <translation>
            <numerusform>%Ln 条笔记（见“笔记”标签页）</numerusform>
        </translation>
    </message>
    <message>
        <source>a conclusion</source>
        <translation>一份结论</translation>
    </message>
    <message>
        <source>a comparison, under Compare</source>
        <translation>一份对比（见“对比”）</translation>
    </message>
    <message>
        <source>This case file brings: %1.</source>
        <translation>此案例文件附带：%1。</translation>
    </message>
</context>
<context>
    <name>headroom::OverTimeChart</name>
    <message>
        <source>Memory over time</source>
        <translation>内存随时间的变化</translation>
    </message>
    <message>
        <source>heap %1</source>
        <translation>堆 %1</translation>
    </message>
    <message>
        <source>container %1</source>
        <translation>容器 %1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存耗尽</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1：%2（%3）</translation>
    </message>
</context>
<context>
    <name>headroom::OverTimePane</name>
    <message>
        <source>Memory over time</source>
        <translation>内存随时间的变化</translation>
    </message>
    <message>
        <source>These logs did not measure this process&apos;s memory. A GC log (-Xlog:gc) would, or from Spark 3 the settings spark.eventLog.logStageExecutorMetrics and spark.executor.metrics.pollingInterval.</source>
        <translation>这些日志没有测量此进程的内存。可使用 GC 日志（-Xlog:gc），或从 Spark 3 起使用配置项 spark.eventLog.logStageExecutorMetrics 和 spark.executor.metrics.pollingInterval。</translation>
    </message>
</context>
<context>
    <name>headroom::Phrase</name>
    <message>
        <source>Answered</source>
        <translation>已查明</translation>
    </message>
    <message>
        <source>Applies</source>
        <translation>适用</translation>
    </message>
    <message>
        <source>Last resort</source>
        <translation>最后手段</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Which process ran out?</source>
        <translation>哪个进程内存耗尽？</translation>
    </message>
    <message>
        <source>None did.</source>
        <translation>都没有。</translation>
    </message>
    <message>
        <source>The driver.</source>
        <translation>Driver。</translation>
    </message>
    <message>
        <source>A Python worker, beside an executor&apos;s JVM.</source>
        <translation>Executor JVM 之外的 Python Worker。</translation>
    </message>
    <message>
        <source>A task. In local mode it runs in the driver&apos;s JVM.</source>
        <translation>某个任务。在 local 模式下，它运行在 Driver 的 JVM 中。</translation>
    </message>
    <message>
        <source>Executor %1. The driver only reported it.</source>
        <translation>Executor %1。Driver 只是报告了错误。</translation>
    </message>
    <message>
        <source>An executor. The driver only reported it.</source>
        <translation>某个 Executor。Driver 只是报告了错误。</translation>
    </message>
    <message>
        <source>Which limit did it cross?</source>
        <translation>它超出了哪个上限？</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>没有超出。</translation>
    </message>
    <message>
        <source>The task&apos;s share of execution memory.</source>
        <translation>该任务的执行内存份额。</translation>
    </message>
    <message>
        <source>The JVM&apos;s heap, not the container.</source>
        <translation>是 JVM 堆，不是容器。</translation>
    </message>
    <message>
        <source>The container, not the JVM&apos;s heap.</source>
        <translation>是容器，不是 JVM 堆。</translation>
    </message>
    <message>
        <source>Not the heap: %1.</source>
        <translation>不是堆：%1。</translation>
    </message>
    <message>
        <source>Which settings were in force?</source>
        <translation>哪些配置实际生效？</translation>
    </message>
    <message>
        <source>The settings are in the event log.</source>
        <translation>配置记录在事件日志中。</translation>
    </message>
    <message numerus="yes">
        <source>%1 heap, %n task(s) at once.</source>
        <translation>
            <numerusform>堆 %1，%n 个并发任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 heap.</source>
        <translation>堆 %1。</translation>
    </message>
    <message>
        <source>%1 = %2, set by the job&apos;s code</source>
        <translation>%1 = %2，由作业代码设置</translation>
    </message>
    <message>
        <source>%1 = %2, set</source>
        <translation>%1 = %2，已设置</translation>
    </message>
    <message>
        <source>%1 = %2, the default</source>
        <translation>%1 = %2，默认值</translation>
    </message>
    <message>
        <source>%1 had no effect.</source>
        <translation>%1 未生效。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a cause, and what speaks for or against it</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The evidence points more to another cause.</source>
        <translation>证据更指向其他原因。</translation>
    </message>
    <message>
        <source>The first two steps must be answered first.</source>
        <translation>需要先查明前两步。</translation>
    </message>
    <message>
        <source>No memory failure.</source>
        <translation>无内存故障。</translation>
    </message>
    <message>
        <source>spark.driver.maxResultSize is 0, which removes the driver&apos;s guard.</source>
        <translation>spark.driver.maxResultSize 为 0，取消了对 Driver 的保护。</translation>
    </message>
    <message numerus="yes">
        <source>%n cached dataset(s) served only one job.</source>
        <translation>
            <numerusform>%n 个缓存数据集只被一个作业用到。</numerusform>
        </translation>
    </message>
    <message>
        <source>This RDD job uses Java serialisation; Kryo makes its shuffles and serialised caches smaller.</source>
        <translation>此 RDD 作业使用 Java 序列化；改用 Kryo 可减小 Shuffle 数据和序列化缓存。</translation>
    </message>
    <message>
        <source>No executor&apos;s heap ran out.</source>
        <translation>没有 Executor 耗尽堆内存。</translation>
    </message>
    <message>
        <source>Less data per task</source>
        <translation>减少单任务数据量</translation>
    </message>
    <message>
        <source>No task ran out.</source>
        <translation>没有任务耗尽内存。</translation>
    </message>
    <message>
        <source>Filter rows and select columns early, aggregate before joins, and read columnar formats.</source>
        <translation>尽早过滤行、裁剪列，先聚合再 Join，并读取列式格式。</translation>
    </message>
    <message>
        <source>Overhead and Python</source>
        <translation>Overhead 与 Python</translation>
    </message>
    <message>
        <source>No container was killed.</source>
        <translation>没有容器被杀。</translation>
    </message>
    <message>
        <source>Built-in functions run in the JVM, and need no Python worker.</source>
        <translation>内置函数在 JVM 中运行，不需要 Python Worker。</translation>
    </message>
    <message>
        <source>Data sent to the driver</source>
        <translation>发往 Driver 的数据</translation>
    </message>
    <message>
        <source>The driver did not run out.</source>
        <translation>Driver 没有耗尽内存。</translation>
    </message>
    <message>
        <source>Keep accumulators bounded, and checkpoint long lineages.</source>
        <translation>控制累加器的大小，并对过长的血缘做 checkpoint。</translation>
    </message>
    <message>
        <source>Caching and heavy operators</source>
        <translation>缓存与重型算子</translation>
    </message>
    <message>
        <source>Cache only what is read twice, and unpersist it after its last use.</source>
        <translation>只缓存会重复读取的数据，并在最后一次使用后 unpersist。</translation>
    </message>
    <message>
        <source>Executor cores and heap</source>
        <translation>Executor 核数与堆</translation>
    </message>
    <message>
        <source>Four or five cores to a heap is usual, and several medium executors collect garbage faster than one huge one.</source>
        <translation>一个堆通常配四到五个核；多个中等大小的 Executor 比一个超大的 Executor 垃圾回收更快。</translation>
    </message>
    <message>
        <source>Memory fractions</source>
        <translation>内存比例</translation>
    </message>
    <message>
        <source>Nothing shows an imbalance between execution and storage.</source>
        <translation>没有迹象表明执行内存与存储内存失衡。</translation>
    </message>
    <message>
        <source>Rerun with one change</source>
        <translation>只改一处后重跑</translation>
    </message>
    <message>
        <source>Drop the new log here to compare.</source>
        <translation>将新日志拖到此处进行对比。</translation>
    </message>
    <message>
        <source>Change one thing, and try it first on a slice that still fails. With several changes you cannot know which one helped.</source>
        <translation>每次只改一处，先用仍能复现故障的一小部分数据试验。同时改多处，就无法知道是哪一处起了作用。</translation>
    </message>
    <message>
        <source>Both runs succeeded with no memory failure</source>
        <translation>两次运行均成功，无内存故障</translation>
    </message>
    <message>
        <source>Cured: the rerun succeeded with no memory failure</source>
        <translation>已解决：重跑成功，无内存故障</translation>
    </message>
    <message>
        <source>The later logs cannot tell how that run ended</source>
        <translation>无法从后一次的日志判断其运行结果</translation>
    </message>
    <message>
        <source>The same failure again. %1</source>
        <translation>再次出现相同的故障。%1</translation>
    </message>
    <message>
        <source>The earlier run succeeded. %1</source>
        <translation>前一次运行是成功的。%1</translation>
    </message>
    <message>
        <source>A different failure. %1</source>
        <translation>出现了不同的故障。%1</translation>
    </message>
    <message>
        <source>Stage %1 reads %2 instead of %3.</source>
        <translation>Stage %1 的读取量从 %3 变为 %2。</translation>
    </message>
    <message>
        <source>New skew in stage %1: the largest task reads %2 the median, up from %3.</source>
        <translation>Stage %1 新出现数据倾斜：最大任务的读取量从中位数的 %3 升至 %2。</translation>
    </message>
    <message>
        <source>Less skew in stage %1: the largest task reads %2 the median, down from %3.</source>
        <translation>Stage %1 的数据倾斜减轻：最大任务的读取量从中位数的 %3 降至 %2。</translation>
    </message>
    <message>
        <source>Stage %1 has %2 tasks instead of %3.</source>
        <translation>Stage %1 的任务数从 %3 变为 %2。</translation>
    </message>
    <message>
        <source>The join on %1 changed from %2 to %3.</source>
        <translation>基于 %1 的 Join 从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>%1 settings changed at once, so the logs cannot say which one mattered.</source>
        <translation>同时修改了 %1 项配置，无法从日志判断是哪一项起了作用。</translation>
    </message>
    <message>
        <source>That is weaker evidence.</source>
        <translation>这一证据较弱。</translation>
    </message>
    <message>
        <source>More heap</source>
        <translation>加大堆</translation>
    </message>
    <message>
        <source>With off-heap memory on, sorts and hash tables use it alone, and never the heap.</source>
        <translation>启用堆外内存后，排序和哈希表只使用堆外内存，不会使用堆。</translation>
    </message>
    <message>
        <source>More overhead</source>
        <translation>增加 Overhead</translation>
    </message>
    <message>
        <source>Overhead lies outside the heap, and it was the heap that ran out.</source>
        <translation>Overhead 在堆之外，而耗尽的是堆。</translation>
    </message>
    <message>
        <source>Stage %1 spent %2 of its time in garbage collection.</source>
        <translation>Stage %1 有 %2 的时间花在垃圾回收上。</translation>
    </message>
    <message>
        <source>Stage %1 is skewed: one task read %2, %3 the median.</source>
        <translation>Stage %1 存在数据倾斜：一个任务读取了 %2，是中位数的 %3。</translation>
    </message>
    <message>
        <source>The heap of %1 keeps growing: its low points rose from %2 to %3 in %4.</source>
        <translation>%1 的堆用量持续增长：其低点在 %4内从 %2 升至 %3。</translation>
    </message>
    <message>
        <source>Resident memory reached %1 of the %2 container.</source>
        <translation>常驻内存达到 %1，容器为 %2。</translation>
    </message>
    <message>
        <source>Job %1 returned %2, close to the result limit of %3.</source>
        <translation>作业 %1 返回了 %2，接近结果上限 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) did not fit in the cache. That costs time, not the job.</source>
        <translation>
            <numerusform>%n 个块未能放入缓存。这只会增加耗时，不会导致作业失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>These settings would record memory peaks in the next run.</source>
        <translation>这些配置可在下次运行时记录内存峰值。</translation>
    </message>
    <message>
        <source>As --conf flags</source>
        <translation>--conf 参数</translation>
    </message>
    <message>
        <source>As spark-defaults.conf lines</source>
        <translation>spark-defaults.conf 配置行</translation>
    </message>
    <message>
        <source>As PySpark</source>
        <translation>PySpark 代码</translation>
    </message>
    <message>
        <source>As Scala</source>
        <translation>Scala 代码</translation>
    </message>
    <message>
        <source>grouped pandas</source>
        <translation>分组 pandas</translation>
    </message>
    <message>
        <source>explode</source>
        <translation>explode</translation>
    </message>
    <message>
        <source>cross join</source>
        <translation>笛卡尔积</translation>
    </message>
    <message>
        <source>hash join</source>
        <translation>哈希 Join</translation>
    </message>
    <message>
        <source>sort-merge join</source>
        <translation>排序合并 Join</translation>
    </message>
    <message>
        <source>window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>broadcast join</source>
        <translation>广播 Join</translation>
    </message>
    <message>
        <source>group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>join</source>
        <translation>Join</translation>
    </message>
    <message>
        <source>aggregate</source>
        <translation>聚合</translation>
    </message>
    <message>
        <source>read cache</source>
        <translation>读缓存</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>range</source>
        <translation>range</translation>
    </message>
    <message>
        <source>write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two operations of a stage</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The container stays at %1, but runs fewer tasks at once.</source>
        <translation>容器保持 %1 不变，但并发任务数减少。</translation>
    </message>
    <message>
        <source>The container stays at %1: no added cost.</source>
        <translation>容器保持 %1 不变：不增加成本。</translation>
    </message>
    <message>
        <source>The container grows from %1 to %2: %3 more memory.</source>
        <translation>容器从 %1 增至 %2：内存增加 %3。</translation>
    </message>
    <message>
        <source>On EMR Serverless, heap and overhead together must fit the memory allowed for the worker&apos;s vCPUs; raise the cores if they do not.</source>
        <translation>在 EMR Serverless 上，堆与 Overhead 之和不得超过 Worker 的 vCPU 数所允许的内存；若超过，请增加核数。</translation>
    </message>
    <message>
        <source>Choose the next larger Glue worker type, such as G.2X after G.1X</source>
        <translation>选择高一档的 Glue Worker 类型，如从 G.1X 换到 G.2X</translation>
    </message>
    <message>
        <source>Choose a driver type with more memory</source>
        <translation>选择内存更大的 Driver 机型</translation>
    </message>
    <message>
        <source>Choose a memory-optimised worker type</source>
        <translation>选择内存优化型 Worker 机型</translation>
    </message>
    <message>
        <source>This platform sizes the JVM from the machine type, not from Spark&apos;s settings.</source>
        <translation>此平台根据机型而非 Spark 配置决定 JVM 大小。</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>调高 %1</translation>
    </message>
    <message>
        <source>Raise the heap to %1</source>
        <translation>将堆调高到 %1</translation>
    </message>
    <message>
        <source>%1 × %2 = %3. Logs show that the heap was too small, not by how much.</source>
        <translation>%1 × %2 = %3。日志只能表明堆太小，无法表明差多少。</translation>
    </message>
    <message>
        <source>Give it to spark-submit: the driver&apos;s JVM has started before the job&apos;s code runs.</source>
        <translation>请通过 spark-submit 指定：作业代码运行之前，Driver 的 JVM 就已启动。</translation>
    </message>
    <message>
        <source>These logs do not show the present sizes. Try a quarter of the heap, or more for Python.</source>
        <translation>这些日志未显示当前的大小。可尝试设为堆的四分之一，使用 Python 时再多一些。</translation>
    </message>
    <message>
        <source>Raise the overhead to %1</source>
        <translation>将 Overhead 调高到 %1</translation>
    </message>
    <message>
        <source>Spark does not set this container: raise the outside limit by as much.</source>
        <translation>此容器不由 Spark 设定：请等量调高外部上限。</translation>
    </message>
    <message numerus="yes">
        <source>Run %n task(s) at once in each heap</source>
        <translation>
            <numerusform>每个堆同时运行 %n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Send Python %1 rows at a time</source>
        <translation>每批向 Python 发送 %1 行</translation>
    </message>
    <message>
        <source>The one JVM of local mode ran out while tasks were running in it.</source>
        <translation>local 模式下唯一的 JVM 在运行任务时耗尽了内存。</translation>
    </message>
    <message>
        <source>Memory ran out, but the text does not show in which process.</source>
        <translation>内存已耗尽，但文本未显示是哪个进程。</translation>
    </message>
    <message>
        <source>Add the lines above the error, or the whole driver log.</source>
        <translation>请补充错误上方的日志行，或完整的 Driver 日志。</translation>
    </message>
    <message>
        <source>The error names the limit: %1.</source>
        <translation>错误指明了上限：%1。</translation>
    </message>
    <message>
        <source>The executor&apos;s own stderr and stdout name the kind of OutOfMemoryError.</source>
        <translation>Executor 自己的 stderr 和 stdout 会指明 OutOfMemoryError 的类型。</translation>
    </message>
    <message>
        <source>An executor&apos;s JVM ran out, but of its heap or of its capped direct memory: the exit code is the same.</source>
        <translation>Executor 的 JVM 内存耗尽，可能是堆，也可能是设有上限的直接内存：两者的退出码相同。</translation>
    </message>
    <message>
        <source>Exit code %1 means an OutOfMemoryError in the JVM, which is nearly always the heap.</source>
        <translation>退出码 %1 表示 JVM 中发生了 OutOfMemoryError，几乎总是堆的问题。</translation>
    </message>
    <message>
        <source>a broadcast table was too large</source>
        <translation>广播表过大</translation>
    </message>
    <message>
        <source>Spark itself names the broadcast.</source>
        <translation>Spark 自己指明了是广播的问题。</translation>
    </message>
    <message>
        <source>The last job gathered a table for a broadcast.</source>
        <translation>最后一个作业为广播收集了一张表。</translation>
    </message>
    <message>
        <source>a %1 broadcast has to fit in it</source>
        <translation>其中必须容纳 %1 的广播数据</translation>
    </message>
    <message>
        <source>The largest broadcast takes only %1.</source>
        <translation>最大的广播仅占 %1。</translation>
    </message>
    <message>
        <source>Stop Spark from choosing this broadcast</source>
        <translation>阻止 Spark 选择此广播</translation>
    </message>
    <message>
        <source>Take the broadcast hint out, and use a sort-merge join</source>
        <translation>去掉广播 Hint，改用排序合并 Join</translation>
    </message>
    <message>
        <source>Join with the data instead of broadcasting it</source>
        <translation>与该数据做 Join，而不是广播它</translation>
    </message>
    <message>
        <source>No process then holds the whole table. The rows are the same.</source>
        <translation>这样就没有进程需要持有整张表。结果数据不变。</translation>
    </message>
    <message>
        <source>Setting autoBroadcastJoinThreshold to -1</source>
        <translation>将 autoBroadcastJoinThreshold 设为 -1</translation>
    </message>
    <message>
        <source>A hint in the code overrides it, and a table this far above the threshold was probably hinted.</source>
        <translation>代码中的 Hint 会覆盖它，而远超阈值的表很可能用了 Hint。</translation>
    </message>
    <message>
        <source>Larger executors</source>
        <translation>加大 Executor</translation>
    </message>
    <message>
        <source>It was the driver that ran out.</source>
        <translation>耗尽内存的是 Driver。</translation>
    </message>
    <message>
        <source>cached data held %1 of it</source>
        <translation>缓存数据占了其中的 %1</translation>
    </message>
    <message>
        <source>Data is cached, but its size was not logged: set spark.eventLog.logBlockUpdates.enabled.</source>
        <translation>有缓存数据，但日志未记录其大小：请设置 spark.eventLog.logBlockUpdates.enabled。</translation>
    </message>
    <message>
        <source>Keep the cache on disk, or drop it</source>
        <translation>将缓存放到磁盘上，或不再缓存</translation>
    </message>
    <message>
        <source>That gives the tasks back %1 of heap.</source>
        <translation>这可为任务腾出 %1 的堆。</translation>
    </message>
    <message>
        <source>Blocks then stream to disk instead of being built on the heap.</source>
        <translation>这样块会流式写入磁盘，而不是在堆上构建。</translation>
    </message>
    <message>
        <source>Give Spark&apos;s own pool less of the heap</source>
        <translation>减小 Spark 内存池在堆中的占比</translation>
    </message>
    <message>
        <source>The cache can then take at most %1 instead of %2.</source>
        <translation>这样缓存最多占用 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>A lower spark.memory.storageFraction</source>
        <translation>调低 spark.memory.storageFraction</translation>
    </message>
    <message>
        <source>It only says what Spark may evict for its own operators; nothing is evicted for a task&apos;s objects.</source>
        <translation>它只规定 Spark 可为自己的算子驱逐多少缓存；不会为任务的对象驱逐任何缓存。</translation>
    </message>
    <message>
        <source>The rows were gathered for a broadcast, not for the job&apos;s code.</source>
        <translation>这些行是为广播收集的，不是作业代码要求的。</translation>
    </message>
    <message>
        <source>%1 brought too much data to it</source>
        <translation>%1 拉回了过多数据</translation>
    </message>
    <message>
        <source>too much data was collected to it</source>
        <translation>收集的数据过多</translation>
    </message>
    <message>
        <source>%1 tasks returned %2, compressed. As rows this is many times more.</source>
        <translation>%1 个任务返回了 %2（压缩后）。还原成行后要大许多倍。</translation>
    </message>
    <message>
        <source>The tasks&apos; results passed spark.driver.maxResultSize.</source>
        <translation>任务结果超过了 spark.driver.maxResultSize。</translation>
    </message>
    <message>
        <source>The last job was %1.</source>
        <translation>最后一个作业是 %1。</translation>
    </message>
    <message>
        <source>The last job returned only %1.</source>
        <translation>最后一个作业仅返回了 %1。</translation>
    </message>
    <message>
        <source>Raise the result limit to %1</source>
        <translation>将结果上限调高到 %1</translation>
    </message>
    <message>
        <source>Spark stopped at %1 after %2 of the tasks, so the whole is about %3. The heap should hold four times that.</source>
        <translation>Spark 在完成 %2 的任务、结果达到 %1 时中止，因此总量约为 %3。堆应能容纳它的四倍。</translation>
    </message>
    <message>
        <source>Write or aggregate on the executors instead</source>
        <translation>改为在 Executor 上写出或聚合</translation>
    </message>
    <message>
        <source>The driver then holds a few rows, however large the data grows.</source>
        <translation>这样无论数据增长到多大，Driver 都只持有少量行。</translation>
    </message>
    <message>
        <source>The rows end up in files, not in the driver&apos;s program.</source>
        <translation>数据最终写入文件，而不是返回 Driver 程序。</translation>
    </message>
    <message>
        <source>Let toPandas() use Arrow</source>
        <translation>让 toPandas() 使用 Arrow</translation>
    </message>
    <message>
        <source>Columns then stream to Python, without an object for each row on either side.</source>
        <translation>这样数据会按列流式传给 Python，两端都无需为每行创建对象。</translation>
    </message>
    <message>
        <source>Nested columns arrive as NumPy arrays and dictionaries.</source>
        <translation>嵌套列会变成 NumPy 数组和字典。</translation>
    </message>
    <message>
        <source>Setting spark.driver.maxResultSize to 0</source>
        <translation>将 spark.driver.maxResultSize 设为 0</translation>
    </message>
    <message>
        <source>That only removes the guard: the driver&apos;s heap is the next limit.</source>
        <translation>这只是取消保护：下一个上限就是 Driver 的堆。</translation>
    </message>
    <message>
        <source>it had to keep track of %1 tasks</source>
        <translation>需要跟踪 %1 个任务</translation>
    </message>
    <message>
        <source>Each task returned only %1, which is mostly its metrics.</source>
        <translation>每个任务仅返回 %1，其中大部分是任务指标。</translation>
    </message>
    <message>
        <source>One stage has %1 tasks, and the driver keeps objects for each.</source>
        <translation>一个 Stage 有 %1 个任务，Driver 要为每个任务保留对象。</translation>
    </message>
    <message>
        <source>The driver listed %1 paths.</source>
        <translation>Driver 列举了 %1 个路径。</translation>
    </message>
    <message>
        <source>Cut the lineage with a checkpoint</source>
        <translation>用 checkpoint 截断血缘</translation>
    </message>
    <message>
        <source>Each step of a loop adds to the plan; a checkpoint starts it afresh.</source>
        <translation>循环每迭代一次，计划就会变长；checkpoint 能让它从头开始。</translation>
    </message>
    <message>
        <source>Cut the data into %1 partitions</source>
        <translation>将数据划分为 %1 个分区</translation>
    </message>
    <message>
        <source>The driver&apos;s memory grows with the number of tasks, now %1.</source>
        <translation>Driver 的内存随任务数增长，目前任务数为 %1。</translation>
    </message>
    <message>
        <source>each input row becomes about %1 rows</source>
        <translation>每个输入行膨胀为约 %1 行</translation>
    </message>
    <message>
        <source>In the finished tasks, %1 made %2 rows from %3.</source>
        <translation>在已完成的任务中，%1 由 %3 行生成了 %2 行。</translation>
    </message>
    <message>
        <source>No operator of this stage multiplies rows much: at most %1.</source>
        <translation>此 Stage 没有算子使行数大幅膨胀：最多 %1。</translation>
    </message>
    <message>
        <source>rows multiply inside the task</source>
        <translation>行数在任务内部膨胀</translation>
    </message>
    <message>
        <source>The stage runs %1; no task finished to show by how much it multiplies rows.</source>
        <translation>此 Stage 运行了 %1；没有任务完成，无法得知行数膨胀了多少。</translation>
    </message>
    <message>
        <source>No operator of this stage multiplies rows.</source>
        <translation>此 Stage 没有会使行数膨胀的算子。</translation>
    </message>
    <message>
        <source>Work on the array instead of exploding it</source>
        <translation>直接处理数组，而不是 explode</translation>
    </message>
    <message>
        <source>Repartition before the rows multiply</source>
        <translation>在行数膨胀之前重分区</translation>
    </message>
    <message>
        <source>%1 partitions × %2 = %3.</source>
        <translation>%1 个分区 × %2 = %3。</translation>
    </message>
    <message>
        <source>This helps only if no single input row is too much.</source>
        <translation>仅当没有哪个输入行单独就过大时才有效。</translation>
    </message>
    <message>
        <source>More shuffle partitions</source>
        <translation>增加 Shuffle 分区</translation>
    </message>
    <message>
        <source>The rows multiply inside the task, where no shuffle setting reaches.</source>
        <translation>行数在任务内部膨胀，Shuffle 配置对此不起作用。</translation>
    </message>
    <message>
        <source>a few groups are too large to hold whole</source>
        <translation>少数分组过大，无法整体放入内存</translation>
    </message>
    <message>
        <source>One group passed the 2 GiB that a single array can hold.</source>
        <translation>一个分组超过了单个数组 2 GiB 的容量上限。</translation>
    </message>
    <message>
        <source>The shuffle holds only %1 records, of %2 each when compressed.</source>
        <translation>Shuffle 中只有 %1 条记录，压缩后每条 %2。</translation>
    </message>
    <message>
        <source>%1 of the %2 finished partitions are empty: there are very few keys.</source>
        <translation>已完成的 %2 个分区中有 %1 个为空：key 非常少。</translation>
    </message>
    <message>
        <source>With no key to group by, all rows form one group.</source>
        <translation>没有分组 key，所有行构成一个分组。</translation>
    </message>
    <message>
        <source>Most partitions hold their groups without trouble.</source>
        <translation>大多数分区都能顺利容纳其分组。</translation>
    </message>
    <message>
        <source>Memory ran out while a group&apos;s values were being gathered.</source>
        <translation>内存在汇集某个分组的值时耗尽。</translation>
    </message>
    <message>
        <source>The logs do not show how many groups there are.</source>
        <translation>日志未显示分组的数量。</translation>
    </message>
    <message>
        <source>Reduce before the shuffle instead of grouping</source>
        <translation>在 Shuffle 之前做 reduce，而不是分组</translation>
    </message>
    <message>
        <source>groupByKey holds all of a key&apos;s values in one task; reduceByKey holds one.</source>
        <translation>groupByKey 在一个任务中持有某个 key 的所有值；reduceByKey 只持有一个。</translation>
    </message>
    <message>
        <source>Group by a finer key</source>
        <translation>按更细的 key 分组</translation>
    </message>
    <message>
        <source>A second column divides the large groups among many tasks.</source>
        <translation>再加一列，可把大分组分散到多个任务中。</translation>
    </message>
    <message>
        <source>The result has several rows for each key.</source>
        <translation>结果中每个 key 会有多行。</translation>
    </message>
    <message>
        <source>A group is never divided between partitions.</source>
        <translation>一个分组绝不会被拆到多个分区。</translation>
    </message>
    <message>
        <source>its partitions are too large throughout</source>
        <translation>分区普遍过大</translation>
    </message>
    <message numerus="yes">
        <source>A coalesce packs all the work into %n task(s).</source>
        <translation>
            <numerusform>coalesce 把所有工作压到了 %n 个任务中。</numerusform>
        </translation>
    </message>
    <message>
        <source>An ordinary task reads only %1, and has %2 of execution memory.</source>
        <translation>普通任务仅读取 %1，且有 %2 执行内存。</translation>
    </message>
    <message>
        <source>No task of this stage reported its input.</source>
        <translation>此 Stage 没有任务报告输入量。</translation>
    </message>
    <message>
        <source>A task then reads %1 instead of %2, which leaves room for it to grow in memory.</source>
        <translation>这样每个任务读取 %1 而不是 %2，为数据在内存中膨胀留出了空间。</translation>
    </message>
    <message>
        <source>The job&apos;s code fixes this number, so no setting changes it.</source>
        <translation>这个数值写死在作业代码中，修改配置无法改变它。</translation>
    </message>
    <message>
        <source>spark.sql.shuffle.partitions has no effect on RDD code or on scans.</source>
        <translation>spark.sql.shuffle.partitions 对 RDD 代码和扫描无效。</translation>
    </message>
    <message>
        <source>Read the files in splits of %1</source>
        <translation>按 %1 的分片读取文件</translation>
    </message>
    <message>
        <source>A gzip file or a Parquet row group cannot be split.</source>
        <translation>gzip 文件和 Parquet 行组无法拆分。</translation>
    </message>
    <message>
        <source>More shuffle partitions alone</source>
        <translation>仅增加 Shuffle 分区</translation>
    </message>
    <message>
        <source>Adaptive execution would merge them back, up to its advisory size.</source>
        <translation>自适应执行会把它们重新合并，直到达到建议分区大小。</translation>
    </message>
    <message>
        <source>Use a sort-merge join</source>
        <translation>使用排序合并 Join</translation>
    </message>
    <message>
        <source>A hash join&apos;s table cannot spill; a sort can.</source>
        <translation>哈希 Join 的哈希表无法溢写，排序则可以。</translation>
    </message>
    <message>
        <source>memory outside the heap outgrew its allowance</source>
        <translation>堆以外的内存超出了配额</translation>
    </message>
    <message>
        <source>This memory lies outside the heap, and has a limit of its own.</source>
        <translation>这部分内存在堆之外，有单独的上限。</translation>
    </message>
    <message>
        <source>It was the driver&apos;s Python process that ran out.</source>
        <translation>耗尽内存的是 Driver 的 Python 进程。</translation>
    </message>
    <message>
        <source>The JVM reported no error, so memory outside the heap took the sum past the limit.</source>
        <translation>JVM 没有报错，所以是堆以外的内存导致总量超限。</translation>
    </message>
    <message>
        <source>It is a JVM option, in %1.</source>
        <translation>这是 JVM 选项，在 %1 中设置。</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>The limit is now %1.</source>
        <translation>当前上限为 %1。</translation>
    </message>
    <message>
        <source>More heap or overhead</source>
        <translation>加大堆或 Overhead</translation>
    </message>
    <message>
        <source>Neither changes the limit that was crossed.</source>
        <translation>两者都不会改变被超出的那个上限。</translation>
    </message>
    <message>
        <source>Fetch large shuffle blocks to disk</source>
        <translation>将较大的 Shuffle 块拉取到磁盘</translation>
    </message>
    <message>
        <source>Blocks in flight are held in direct memory; above this size they stream to disk instead.</source>
        <translation>传输中的块保存在直接内存中；超过此大小的块会改为流式写入磁盘。</translation>
    </message>
    <message>
        <source>Close the threads that the job opens, or raise the process limit</source>
        <translation>关闭作业创建的线程，或调高进程数上限</translation>
    </message>
    <message>
        <source>The operating system refused a thread: see ulimit -u, or the container&apos;s pids limit.</source>
        <translation>操作系统拒绝创建线程：请检查 ulimit -u 或容器的 pids 上限。</translation>
    </message>
    <message>
        <source>the Python code needs more than it was given</source>
        <translation>Python 代码所需内存超过了配额</translation>
    </message>
    <message>
        <source>Python ran out on %1 different partitions.</source>
        <translation>Python 在 %1 个不同的分区上耗尽内存。</translation>
    </message>
    <message>
        <source>An allocation failed inside the Python worker.</source>
        <translation>Python Worker 内部的一次内存分配失败。</translation>
    </message>
    <message>
        <source>The process that the kernel killed was Python.</source>
        <translation>被内核杀掉的是 Python 进程。</translation>
    </message>
    <message>
        <source>Python&apos;s resident memory reached only %1.</source>
        <translation>Python 的常驻内存仅达到 %1。</translation>
    </message>
    <message>
        <source>The stage runs Python workers, which live outside the heap but inside the container.</source>
        <translation>此 Stage 运行了 Python Worker，它们在堆之外、容器之内。</translation>
    </message>
    <message>
        <source>Task sizes and plans are in the event log.</source>
        <translation>任务大小和计划记录在事件日志中。</translation>
    </message>
    <message>
        <source>These logs name no failed task.</source>
        <translation>这些日志未提到失败的任务。</translation>
    </message>
    <message>
        <source>Partition %1 holds %2, against a median of %3.</source>
        <translation>分区 %1 有 %2，而中位数为 %3。</translation>
    </message>
    <message>
        <source>Partition %1 holds %2 records, against a median of %3.</source>
        <translation>分区 %1 有 %2 条记录，而中位数为 %3。</translation>
    </message>
    <message>
        <source>Inferred: what the parent stages wrote, less what the other tasks read.</source>
        <translation>推算值：父 Stage 的写入量减去其他任务的读取量。</translation>
    </message>
    <message>
        <source>one partition holds about %1 the median</source>
        <translation>一个分区的数据量约为中位数的 %1</translation>
    </message>
    <message>
        <source>The failed partition is of ordinary size: %1 the median.</source>
        <translation>失败的分区大小正常：为中位数的 %1。</translation>
    </message>
    <message>
        <source>one partition fails while its siblings finish</source>
        <translation>一个分区失败，其余分区却能完成</translation>
    </message>
    <message>
        <source>%1 of %2 partitions finished; partition %3 did not.</source>
        <translation>%2 个分区中有 %1 个已完成；分区 %3 未完成。</translation>
    </message>
    <message>
        <source>%1 different partitions failed, not one.</source>
        <translation>失败的是 %1 个不同的分区，而非一个。</translation>
    </message>
    <message>
        <source>Too few tasks finished to compare with.</source>
        <translation>已完成的任务太少，无法对比。</translation>
    </message>
    <message>
        <source>Let adaptive execution split the hot partition</source>
        <translation>让自适应执行拆分热点分区</translation>
    </message>
    <message>
        <source>It splits only partitions above its threshold, now %1; this one holds %2. Pieces of %3 make about %4 tasks of it.</source>
        <translation>它只拆分超过阈值（目前为 %1）的分区；此分区有 %2。按每份 %3 拆分，约得到 %4 个任务。</translation>
    </message>
    <message>
        <source>Salt the join key</source>
        <translation>给 Join key 加盐</translation>
    </message>
    <message>
        <source>This spreads the hot key over %1 partitions, and copies the other side as often. The rows are the same.</source>
        <translation>这会把热点 key 打散到 %1 个分区，并将另一侧复制同样的份数。结果数据不变。</translation>
    </message>
    <message>
        <source>Let the hot key&apos;s rows spill to disk</source>
        <translation>让热点 key 的行溢写到磁盘</translation>
    </message>
    <message>
        <source>One key&apos;s rows stay on the heap until they number this many; after %1 they can spill.</source>
        <translation>同一 key 的行在达到此行数之前都留在堆上；超过 %1 行后即可溢写。</translation>
    </message>
    <message>
        <source>Even out the input before the heavy work</source>
        <translation>在繁重的计算之前均衡输入</translation>
    </message>
    <message>
        <source>One input split is far larger than the rest, as a gzip file or a large row group is.</source>
        <translation>某个输入分片远大于其他分片，例如 gzip 文件或很大的行组。</translation>
    </message>
    <message>
        <source>The result loses that key&apos;s rows.</source>
        <translation>结果中将缺少该 key 的行。</translation>
    </message>
    <message>
        <source>Equal keys still meet in one partition, however many there are.</source>
        <translation>无论有多少分区，相同的 key 仍会进入同一个分区。</translation>
    </message>
    <message>
        <source>Each heap runs one task at a time.</source>
        <translation>每个堆一次只运行一个任务。</translation>
    </message>
    <message>
        <source>%1 tasks share it at once</source>
        <translation>%1 个任务同时共用这块内存</translation>
    </message>
    <message>
        <source>%1 partitions failed side by side, and each passed on a retry with the same heap.</source>
        <translation>%1 个分区同时失败，且都在堆不变的情况下重试成功。</translation>
    </message>
    <message>
        <source>Tasks did not fail together.</source>
        <translation>任务没有同时失败。</translation>
    </message>
    <message>
        <source>%1 tasks in a heap is ordinary.</source>
        <translation>一个堆运行 %1 个任务属于正常情况。</translation>
    </message>
    <message>
        <source>%1 is too little for ordinary work</source>
        <translation>%1 不足以支撑正常的工作负载</translation>
    </message>
    <message>
        <source>Nothing stands out in the data, the plan or the settings.</source>
        <translation>数据、计划和配置均无明显异常。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>GC time</source>
        <translation>GC 时间</translation>
    </message>
    <message>
        <source>Shuffle write</source>
        <translation>Shuffle 写入</translation>
    </message>
    <message>
        <source>Result size</source>
        <translation>结果大小</translation>
    </message>
    <message>
        <source>This error is what is left when the driver&apos;s OutOfMemoryError is replaced on its way up.</source>
        <translation>Driver 的 OutOfMemoryError 在向上抛出途中被替换后，就会留下这个错误。</translation>
    </message>
    <message>
        <source>Rerun with -XX:+ExitOnOutOfMemoryError in spark.driver.extraJavaOptions to see the real error.</source>
        <translation>在 spark.driver.extraJavaOptions 中加入 -XX:+ExitOnOutOfMemoryError 后重跑，即可看到真正的错误。</translation>
    </message>
    <message>
        <source>Spark caught the JVM&apos;s OutOfMemoryError and tried again, %1 times.</source>
        <translation>Spark 捕获了 JVM 的 OutOfMemoryError 并重试了 %1 次。</translation>
    </message>
    <message>
        <source>An executor was killed with exit code 137 after its resident memory had come close to the container&apos;s %1.</source>
        <translation>某个 Executor 的常驻内存接近容器的 %1 后被杀，退出码为 137。</translation>
    </message>
    <message>
        <source>The node&apos;s kernel log (dmesg) or the pod&apos;s status would confirm the kill.</source>
        <translation>节点的内核日志（dmesg）或 Pod 状态可以确认是否因此被杀。</translation>
    </message>
    <message>
        <source>Executors were killed with exit code 137 again and again in one stage, with no error from their JVMs.</source>
        <translation>Executor 在同一个 Stage 中反复被杀，退出码为 137，且其 JVM 没有报错。</translation>
    </message>
    <message>
        <source>The lost executor&apos;s stderr and stdout would settle it, or else the node&apos;s kernel log.</source>
        <translation>查看丢失的 Executor 的 stderr 和 stdout 即可确定，也可查看节点的内核日志。</translation>
    </message>
    <message>
        <source>Exit code 137 is any hard kill: a container limit, the hook after a heap failure, or someone else.</source>
        <translation>任何强制终止都会产生退出码 137：容器超限、堆故障后的钩子，或其他外部操作。</translation>
    </message>
    <message>
        <source>Exit code 143 is any polite kill. On YARN, a heap failure ends this way too.</source>
        <translation>任何优雅终止都会产生退出码 143。在 YARN 上，堆故障也会这样结束。</translation>
    </message>
    <message>
        <source>A Python worker died: killed for memory, or crashed in native code.</source>
        <translation>Python Worker 异常退出：可能因内存被杀，也可能在原生代码中崩溃。</translation>
    </message>
    <message>
        <source>The node&apos;s kernel log would show a kill; spark.python.worker.faulthandler.enabled would show a crash.</source>
        <translation>若是被杀，节点的内核日志会有记录；若是崩溃，可通过 spark.python.worker.faulthandler.enabled 查看。</translation>
    </message>
    <message>
        <source>The driver stopped answering: its heap, its container, or something other than memory.</source>
        <translation>Driver 停止响应：可能是堆或容器的问题，也可能与内存无关。</translation>
    </message>
    <message>
        <source>The driver&apos;s own stdout, or its container&apos;s exit status, would settle it.</source>
        <translation>查看 Driver 自己的 stdout 或其容器的退出状态即可确定。</translation>
    </message>
    <message>
        <source>The executor fell silent after spending %1 of its time in garbage collection.</source>
        <translation>Executor 将 %1 的时间花在垃圾回收上，随后失去响应。</translation>
    </message>
    <message>
        <source>An executor fell silent: long garbage collection, a frozen host or the network.</source>
        <translation>某个 Executor 失去响应：可能是长时间垃圾回收、主机卡死或网络问题。</translation>
    </message>
    <message>
        <source>An executor went away, and these logs do not say why.</source>
        <translation>某个 Executor 消失了，这些日志未说明原因。</translation>
    </message>
    <message>
        <source>The logs stop while the driver was creating %1 tasks.</source>
        <translation>日志在 Driver 创建 %1 个任务时中断。</translation>
    </message>
    <message>
        <source>The logs stop just as %1 of compressed results reached the driver. Its container or its heap may have run out.</source>
        <translation>日志恰好在 %1 的压缩结果到达 Driver 时中断。其容器内存或堆可能已耗尽。</translation>
    </message>
    <message>
        <source>The logs stop before the application&apos;s end.</source>
        <translation>日志在应用结束之前就中断了。</translation>
    </message>
    <message>
        <source>If it has ended since, open the rest of its logs.</source>
        <translation>如果应用现已结束，请打开其余的日志。</translation>
    </message>
    <message>
        <source>No task or executor ran out of memory.</source>
        <translation>没有任务或 Executor 耗尽内存。</translation>
    </message>
    <message>
        <source>Add the driver&apos;s log: a failure of the driver itself may show nowhere else.</source>
        <translation>请添加 Driver 日志：Driver 自身的故障可能只记录在那里。</translation>
    </message>
    <message>
        <source>No process ran out of memory.</source>
        <translation>没有进程耗尽内存。</translation>
    </message>
    <message>
        <source>Driver heap</source>
        <translation>Driver 堆</translation>
    </message>
    <message>
        <source>Result-size limit</source>
        <translation>结果大小上限</translation>
    </message>
    <message>
        <source>Broadcast limit</source>
        <translation>广播上限</translation>
    </message>
    <message>
        <source>Driver container</source>
        <translation>Driver 容器</translation>
    </message>
    <message>
        <source>Driver native memory</source>
        <translation>Driver 本地内存</translation>
    </message>
    <message>
        <source>Executor heap</source>
        <translation>Executor 堆</translation>
    </message>
    <message>
        <source>Executor container</source>
        <translation>Executor 容器</translation>
    </message>
    <message>
        <source>Executor native memory</source>
        <translation>Executor 本地内存</translation>
    </message>
    <message>
        <source>Python worker</source>
        <translation>Python Worker</translation>
    </message>
    <message>
        <source>No memory failure</source>
        <translation>无内存故障</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Collect</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>广播</translation>
    </message>
    <message>
        <source>Driver metadata</source>
        <translation>Driver 元数据</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>数据倾斜</translation>
    </message>
    <message>
        <source>Large partitions</source>
        <translation>分区过大</translation>
    </message>
    <message>
        <source>Huge groups</source>
        <translation>超大分组</translation>
    </message>
    <message>
        <source>Row explosion</source>
        <translation>行数膨胀</translation>
    </message>
    <message>
        <source>Caching</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Too many cores</source>
        <translation>核数过多</translation>
    </message>
    <message>
        <source>Python memory</source>
        <translation>Python 内存</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Undersized</source>
        <translation>内存过小</translation>
    </message>
    <message>
        <source>Cause unknown</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>High confidence</source>
        <translation>高置信度</translation>
    </message>
    <message>
        <source>Medium confidence</source>
        <translation>中置信度</translation>
    </message>
    <message>
        <source>Low confidence</source>
        <translation>低置信度</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>被杀</translation>
    </message>
    <message>
        <source>Resubmitted</source>
        <translation>已重新提交</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>heap full</source>
        <translation>堆已满</translation>
    </message>
    <message>
        <source>GC overhead limit</source>
        <translation>GC 开销超限</translation>
    </message>
    <message>
        <source>execution memory refused</source>
        <translation>执行内存申请被拒</translation>
    </message>
    <message>
        <source>2 GiB array limit</source>
        <translation>2 GiB 数组上限</translation>
    </message>
    <message>
        <source>page allocation retried</source>
        <translation>内存页分配重试</translation>
    </message>
    <message>
        <source>direct memory full</source>
        <translation>直接内存已满</translation>
    </message>
    <message>
        <source>Metaspace full</source>
        <translation>Metaspace 已满</translation>
    </message>
    <message>
        <source>no more threads</source>
        <translation>无法创建线程</translation>
    </message>
    <message>
        <source>native memory refused</source>
        <translation>本地内存申请被拒</translation>
    </message>
    <message>
        <source>container limit</source>
        <translation>容器上限</translation>
    </message>
    <message>
        <source>virtual memory limit</source>
        <translation>虚拟内存上限</translation>
    </message>
    <message>
        <source>result-size limit</source>
        <translation>结果大小上限</translation>
    </message>
    <message>
        <source>broadcast too large to build</source>
        <translation>广播过大，无法构建</translation>
    </message>
    <message>
        <source>broadcast limit</source>
        <translation>广播上限</translation>
    </message>
    <message>
        <source>fatal error in the driver</source>
        <translation>Driver 致命错误</translation>
    </message>
    <message>
        <source>Python MemoryError</source>
        <translation>Python MemoryError</translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>heartbeat timeout</source>
        <translation>心跳超时</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>连接断开</translation>
    </message>
    <message>
        <source>Python worker crashed</source>
        <translation>Python Worker 崩溃</translation>
    </message>
    <message>
        <source>driver unreachable</source>
        <translation>无法连接 Driver</translation>
    </message>
    <message>
        <source>GPU memory full</source>
        <translation>GPU 显存已满</translation>
    </message>
    <message>
        <source>fetch failure</source>
        <translation>拉取失败</translation>
    </message>
    <message>
        <source>disk full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>native crash</source>
        <translation>原生代码崩溃</translation>
    </message>
    <message>
        <source>node lost or preempted</source>
        <translation>节点丢失或被抢占</translation>
    </message>
    <message>
        <source>executor released</source>
        <translation>Executor 已释放</translation>
    </message>
    <message>
        <source>memory request refused</source>
        <translation>内存申请被拒</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>executor %1</source>
        <translation>Executor %1</translation>
    </message>
    <message>
        <source>event log</source>
        <translation>事件日志</translation>
    </message>
    <message>
        <source>driver log</source>
        <translation>Driver 日志</translation>
    </message>
    <message>
        <source>executor logs</source>
        <translation>Executor 日志</translation>
    </message>
    <message>
        <source>log excerpt</source>
        <translation>日志片段</translation>
    </message>
    <message>
        <source>The driver&apos;s heap ran out</source>
        <translation>Driver 堆内存耗尽</translation>
    </message>
    <message>
        <source>The driver&apos;s result-size limit stopped the job</source>
        <translation>作业因超出 Driver 的结果大小上限而中止</translation>
    </message>
    <message>
        <source>Spark&apos;s broadcast limit stopped the job</source>
        <translation>作业因超出 Spark 的广播上限而中止</translation>
    </message>
    <message>
        <source>The driver outgrew its container</source>
        <translation>Driver 超出容器内存上限</translation>
    </message>
    <message>
        <source>The driver&apos;s native memory ran out</source>
        <translation>Driver 本地内存耗尽</translation>
    </message>
    <message>
        <source>A task ran out of heap</source>
        <translation>任务耗尽了堆内存</translation>
    </message>
    <message>
        <source>An executor&apos;s heap ran out</source>
        <translation>Executor 堆内存耗尽</translation>
    </message>
    <message>
        <source>An executor outgrew its container</source>
        <translation>Executor 超出容器内存上限</translation>
    </message>
    <message>
        <source>An executor&apos;s native memory ran out</source>
        <translation>Executor 本地内存耗尽</translation>
    </message>
    <message>
        <source>A Python worker ran out of memory</source>
        <translation>Python Worker 内存耗尽</translation>
    </message>
    <message>
        <source>This may be memory, but these logs cannot tell</source>
        <translation>可能是内存问题，但仅凭这些日志无法判断</translation>
    </message>
    <message>
        <source>The job failed, but not for lack of memory</source>
        <translation>作业失败，但并非因为内存不足</translation>
    </message>
    <message>
        <source>The run succeeded with no memory failure</source>
        <translation>运行成功，无内存故障</translation>
    </message>
    <message>
        <source>No memory failure, as far as the logs go</source>
        <translation>就现有日志来看，无内存故障</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>items of a list</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>First failure: %1.</source>
        <translation>首个故障：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more repeat it or follow from it.</source>
        <translation>
            <numerusform>另有 %Ln 个故障是它的重复或后果。</numerusform>
        </translation>
    </message>
    <message>
        <source>Operator: %1.</source>
        <translation>算子：%1。</translation>
    </message>
    <message>
        <source>Operator: %1, by %2.</source>
        <translation>算子：%1，key 为 %2。</translation>
    </message>
    <message>
        <source>Code: %1.</source>
        <translation>代码：%1。</translation>
    </message>
    <message>
        <source>%1 in stage %2</source>
        <translation>在 Stage %2 中，%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>what ran out, and why</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The application still ran to its end.</source>
        <translation>应用仍然运行到了结束。</translation>
    </message>
    <message>
        <source>A heap dump would show what filled the memory: add -XX:+HeapDumpOnOutOfMemoryError.</source>
        <translation>堆转储可以显示是什么占满了内存：请添加 -XX:+HeapDumpOnOutOfMemoryError。</translation>
    </message>
    <message>
        <source>Add the event log to see why: it has each task&apos;s input and the query plans.</source>
        <translation>添加事件日志以查明原因：其中有每个任务的输入量和查询计划。</translation>
    </message>
    <message>
        <source>That is not what %1 shows.</source>
        <translation>这与 %1 显示的不符。</translation>
    </message>
    <message>
        <source>But another cause has stronger evidence.</source>
        <translation>但另一个原因的证据更充分。</translation>
    </message>
    <message>
        <source>Nothing to fix.</source>
        <translation>无需修复。</translation>
    </message>
    <message>
        <source>That one (%1, %2) only follows from an earlier failure.</source>
        <translation>这个故障（%1，%2）只是更早故障的后果。</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>练习：%1</translation>
    </message>
    <message>
        <source>The verdict is hidden. Work it out from the views.</source>
        <translation>结论已隐藏。请根据各视图自行推断。</translation>
    </message>
    <message>
        <source>Select the first failure.</source>
        <translation>选出首个故障。</translation>
    </message>
    <message>
        <source>Click the task that stands out in the histogram.</source>
        <translation>在直方图中点击明显异常的任务。</translation>
    </message>
    <message>
        <source>Why did the data not fit?</source>
        <translation>数据为什么放不下？</translation>
    </message>
    <message>
        <source>Which change would you try first?</source>
        <translation>你会先尝试哪项改动？</translation>
    </message>
    <message>
        <source>The selection is not one task.</source>
        <translation>所选内容不是单个任务。</translation>
    </message>
    <message>
        <source>That task read %1. One read far more.</source>
        <translation>该任务读取了 %1。还有一个任务读取的远多于此。</translation>
    </message>
    <message>
        <source>The case file carries no lines of this log.</source>
        <translation>案例文件不含此日志的任何行。</translation>
    </message>
    <message>
        <source>%1 can no longer be read, or there is no room to unpack it.</source>
        <translation>%1 已无法读取，或没有足够的空间解压。</translation>
    </message>
    <message>
        <source>In local mode, tasks run in the driver and there is no container.</source>
        <translation>在 local 模式下，任务在 Driver 中运行，没有容器。</translation>
    </message>
    <message>
        <source>The driver reported a heap of about %1: this was set after its JVM had started.</source>
        <translation>Driver 报告的堆约为 %1：此配置是在其 JVM 启动之后才设置的。</translation>
    </message>
    <message>
        <source>A standalone worker enforces no container. It matters only to a limit set outside Spark.</source>
        <translation>Standalone Worker 不强制限制容器。只有在 Spark 之外设置了上限时，此项才有意义。</translation>
    </message>
    <message>
        <source>In client mode the driver has no container.</source>
        <translation>在 client 模式下，Driver 没有容器。</translation>
    </message>
    <message>
        <source>%1 overrides it.</source>
        <translation>已被 %1 覆盖。</translation>
    </message>
    <message>
        <source>This Spark version does not know it.</source>
        <translation>此 Spark 版本不支持该配置。</translation>
    </message>
    <message>
        <source>%1 is off.</source>
        <translation>%1 未启用。</translation>
    </message>
    <message>
        <source>Spark does not start with a heap under %1.</source>
        <translation>堆小于 %1 时，Spark 无法启动。</translation>
    </message>
    <message>
        <source>Container: %1, was %2.</source>
        <translation>容器：%1，原为 %2。</translation>
    </message>
    <message>
        <source>A task&apos;s share: %1, was %2.</source>
        <translation>单任务份额：%1，原为 %2。</translation>
    </message>
    <message>
        <source>The same work holds %1 more memory.</source>
        <translation>同样的工作多占用 %1 的内存。</translation>
    </message>
    <message>
        <source>The same work holds %1 less memory.</source>
        <translation>同样的工作少占用 %1 的内存。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Runner-up: %1.</source>
        <translation>次可能的原因：%1。</translation>
    </message>
    <message>
        <source>Fixes, in the order to try</source>
        <translation>修复方案（按尝试顺序）</translation>
    </message>
    <message>
        <source>Would not help: %1.</source>
        <translation>无效做法：%1。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>其他发现</translation>
    </message>
    <message>
        <source>Fix checklist</source>
        <translation>修复清单</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>已尝试</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>%1 GiB-hours</source>
        <translation>%1 GiB·小时</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>No setting changed</source>
        <translation>配置没有变化</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Memory held</source>
        <translation>内存占用</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <translation>%1，第 %2 次尝试</translation>
    </message>
    <message>
        <source>Try first: %1.</source>
        <translation>优先尝试：%1。</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>When</source>
        <translation>何时发生</translation>
    </message>
    <message>
        <source>Why the data did not fit</source>
        <translation>数据为什么放不下</translation>
    </message>
    <message>
        <source>Where the memory went</source>
        <translation>内存用在了哪里</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>修复方案</translation>
    </message>
    <message>
        <source>The rerun</source>
        <translation>重跑结果</translation>
    </message>
    <message>
        <source>Step %1, %2</source>
        <translation>第 %1 步，%2</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences in a row</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a step&apos;s state, and the reason</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The name must end in .html, .pdf, .md or .headroom.</source>
        <translation>文件名必须以 .html、.pdf、.md 或 .headroom 结尾。</translation>
    </message>
    <message>
        <source>That file is one of the logs.</source>
        <translation>该文件是日志文件之一。</translation>
    </message>
    <message>
        <source>The stage has only %1 partitions, and every one failed.</source>
        <translation>该阶段只有 %1 个分区，且全部失败。</translation>
    </message>
    <message>
        <source>The error speaks of memory, but names none of Spark&apos;s limits. It may come from a library or another service.</source>
        <translation>该错误提到了内存，但未指明 Spark 的任何限制。它可能来自某个库或其他服务。</translation>
    </message>
    <message>
        <source>an error about memory</source>
        <translation>与内存有关的错误</translation>
    </message>
    <message>
        <source>Exit code 134 is any abort: a crash in native code, or a native allocation that failed.</source>
        <translation>退出码 134 可能是任何中止：本地代码崩溃，或本地内存分配失败。</translation>
    </message>
    <message>
        <source>Its task had read that much when it failed.</source>
        <translation>其任务失败时已读取这么多。</translation>
    </message>
    <message>
        <source>That would mean:</source>
        <translation>那意味着：</translation>
    </message>
    <message>
        <source>Then needs %1 of %2: may fit.</source>
        <translation>届时需要 %1，上限 %2：可能够用。</translation>
    </message>
    <message>
        <source>Then needs %1 of %2: fits.</source>
        <translation>届时需要 %1，上限 %2：够用。</translation>
    </message>
    <message>
        <source>Then needs %1 of %2: too much.</source>
        <translation>届时需要 %1，上限 %2：超限。</translation>
    </message>
    <message>
        <source>These logs do not show the present heap. Try twice its size.</source>
        <translation>这些日志未显示当前的堆大小。可尝试将其翻倍。</translation>
    </message>
    <message>
        <source>Raise spark.executor.memory or spark.driver.memory, whichever process this was</source>
        <translation>根据出错的进程，调高 spark.executor.memory 或 spark.driver.memory</translation>
    </message>
    <message>
        <source>That is what the ledger adds up to, with room for what it cannot see.</source>
        <translation>这是内存明细的合计，并为其中看不到的部分留了余量。</translation>
    </message>
    <message>
        <source>The job would only run longer before it fails.</source>
        <translation>作业只会多运行一会儿再失败。</translation>
    </message>
    <message>
        <source>%1 was measured outside the heap. This adds half as much again, and %2 for the JVM.</source>
        <translation>在堆外测得 %1。这里在此基础上再加一半，另为 JVM 加 %2。</translation>
    </message>
    <message>
        <source>The container now leaves %1 beside the heap. Logs show that this was too little, not by how much.</source>
        <translation>容器目前在堆之外留有 %1。日志只能表明这不够，无法表明差多少。</translation>
    </message>
    <message>
        <source>Give the driver&apos;s machine or container more memory</source>
        <translation>给 Driver 的机器或容器更多内存</translation>
    </message>
    <message>
        <source>Give the application master more memory</source>
        <translation>给 ApplicationMaster 更多内存</translation>
    </message>
    <message>
        <source>In client mode it is not the driver, and has settings of its own: spark.yarn.am.memory and spark.yarn.am.memoryOverhead.</source>
        <translation>在 client 模式下它不是 Driver，有自己的配置：spark.yarn.am.memory 和 spark.yarn.am.memoryOverhead。</translation>
    </message>
    <message>
        <source>Raise %1 to %2</source>
        <translation>将 %1 调高到 %2</translation>
    </message>
    <message>
        <source>These logs do not show how large the whole result is. The driver&apos;s heap must hold it several times over.</source>
        <translation>这些日志未显示整个结果有多大。Driver 的堆必须能容纳它的数倍。</translation>
    </message>
    <message>
        <source>The JVM caps direct memory by its own option, and without that at the size of the heap.</source>
        <translation>JVM 用自己的选项限制直接内存；未设置时，上限等于堆的大小。</translation>
    </message>
    <message>
        <source>Put less on each GPU at once</source>
        <translation>减少每个 GPU 同时处理的量</translation>
    </message>
    <message>
        <source>Raise spark.task.resource.gpu.amount, or shrink the batches. With RAPIDS beside another library, lower spark.rapids.memory.gpu.allocFraction.</source>
        <translation>调高 spark.task.resource.gpu.amount，或减小批次。RAPIDS 与其他库同时使用时，请调低 spark.rapids.memory.gpu.allocFraction。</translation>
    </message>
    <message>
        <source>Only if the node&apos;s log or the pod&apos;s status shows a kill for memory.</source>
        <translation>仅当节点日志或 Pod 状态显示是因内存被杀时才适用。</translation>
    </message>
    <message>
        <source>Only if the process&apos;s own output shows a full heap.</source>
        <translation>仅当进程自己的输出显示堆已满时才适用。</translation>
    </message>
    <message>
        <source>No heap lifts this limit.</source>
        <translation>堆再大也无法提高此上限。</translation>
    </message>
    <message>
        <source>Keep every single value, row and block under 2 GiB</source>
        <translation>让每个值、每行和每个块都小于 2 GiB</translation>
    </message>
    <message>
        <source>Java cannot make a larger array. Divide the data before it reaches the frame that failed.</source>
        <translation>Java 无法创建更大的数组。请在数据到达出错的栈帧之前将其拆分。</translation>
    </message>
    <message>
        <source>The limit is divided among the executor&apos;s cores, and counts address space rather than memory in use.</source>
        <translation>该上限按 Executor 的核数均分，计算的是地址空间，而不是实际使用的内存。</translation>
    </message>
    <message>
        <source>The JVM may fill it, which leaves little more room outside, at a higher price.</source>
        <translation>JVM 可能把它占满，这样堆外空间没多多少，成本却更高。</translation>
    </message>
    <message>
        <source>This stage runs under resource profile %1, which overrides the setting: ask for %2 there.</source>
        <translation>此 Stage 使用资源配置（Resource Profile）%1，它会覆盖该配置项：请在其中申请 %2。</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>two steps of one fix</comment>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>One serialised object, often a task&apos;s whole result, must fit this buffer. It grows only as needed, and cannot be set to 2 GiB.</source>
        <translation>单个序列化对象（通常是任务的整个结果）必须能放进此缓冲区。它只按需增长，且不能设为 2 GiB。</translation>
    </message>
    <message>
        <source>Return or store less in one piece</source>
        <translation>减少单次返回或存储的数据</translation>
    </message>
    <message>
        <source>More partitions make each task&apos;s result smaller. Writing from the executors returns nothing.</source>
        <translation>增加分区可以减小每个任务的结果。由 Executor 直接写出则不返回任何数据。</translation>
    </message>
    <message>
        <source>It is a plain number of MiB, at most 2047.</source>
        <translation>它是不带单位的数字，按 MiB 计，最大 2047。</translation>
    </message>
    <message>
        <source>Send less inside each task</source>
        <translation>减少每个任务携带的数据</translation>
    </message>
    <message>
        <source>Data from parallelize or createDataFrame travels with its task. Give it more partitions, broadcast it, or read it from a file.</source>
        <translation>来自 parallelize 或 createDataFrame 的数据会随任务一起发送。请为它增加分区、将它广播，或从文件读取。</translation>
    </message>
    <message>
        <source>Give the executors more local disk</source>
        <translation>给 Executor 更多本地磁盘</translation>
    </message>
    <message>
        <source>Spills and shuffle files go to YARN&apos;s yarn.nodemanager.local-dirs. More executors on more nodes divide them.</source>
        <translation>溢写文件和 Shuffle 文件写入 YARN 的 yarn.nodemanager.local-dirs。在更多节点上运行更多 Executor 可以分摊它们。</translation>
    </message>
    <message>
        <source>Spills and shuffle files go to spark.local.dir or SPARK_LOCAL_DIRS, on Kubernetes to a volume named spark-local-dir-*. More executors on more nodes divide them.</source>
        <translation>溢写文件和 Shuffle 文件写入 spark.local.dir 或 SPARK_LOCAL_DIRS，在 Kubernetes 上则写入名为 spark-local-dir-* 的卷。在更多节点上运行更多 Executor 可以分摊它们。</translation>
    </message>
    <message>
        <source>Shuffle files are written to disk however large the heap is.</source>
        <translation>无论堆多大，Shuffle 文件都会写入磁盘。</translation>
    </message>
    <message>
        <source>Send less in one message, or raise the receiver&apos;s limit</source>
        <translation>减少单条消息的数据量，或调高接收方的上限</translation>
    </message>
    <message>
        <source>A Spark Connect server takes up to spark.connect.grpc.maxInboundMessageSize, and a client 128 MiB unless its channel sets grpc.max_receive_message_length. A single row is never divided.</source>
        <translation>Spark Connect 服务端的接收上限是 spark.connect.grpc.maxInboundMessageSize；客户端是 128 MiB，除非其通道设置了 grpc.max_receive_message_length。单独一行绝不会被拆分。</translation>
    </message>
    <message>
        <source>Mend the error that the spill met</source>
        <translation>解决溢写时遇到的错误</translation>
    </message>
    <message>
        <source>Spark wraps any I/O error of a spill in its memory error. Check the local folders, and for too many open files raise ulimit -n.</source>
        <translation>Spark 会把溢写时的任何 I/O 错误都包装成内存错误。请检查本地目录；如果是打开的文件过多，请调高 ulimit -n。</translation>
    </message>
    <message>
        <source>Ask for a smaller container, or raise YARN&apos;s largest</source>
        <translation>申请更小的容器，或调高 YARN 的容器上限</translation>
    </message>
    <message>
        <source>Heap and overhead together must fit yarn.scheduler.maximum-allocation-mb and yarn.nodemanager.resource.memory-mb.</source>
        <translation>堆与 Overhead 之和不得超过 yarn.scheduler.maximum-allocation-mb 和 yarn.nodemanager.resource.memory-mb。</translation>
    </message>
    <message>
        <source>Give the heap at least 450 MiB, with a unit</source>
        <translation>将堆设为至少 450 MiB，并带上单位</translation>
    </message>
    <message>
        <source>Write spark.driver.memory or spark.executor.memory as 1g or 512m: a bare number may be read as bytes.</source>
        <translation>请将 spark.driver.memory 或 spark.executor.memory 写成 1g 或 512m 的形式：不带单位的数字可能被当作字节。</translation>
    </message>
    <message>
        <source>Raise spark.sql.broadcastTimeout, or do not broadcast this table</source>
        <translation>调高 spark.sql.broadcastTimeout，或不广播此表</translation>
    </message>
    <message>
        <source>The time includes computing the table. spark.sql.autoBroadcastJoinThreshold=-1 stops broadcasts that no hint asks for.</source>
        <translation>该时间包括计算这张表的耗时。spark.sql.autoBroadcastJoinThreshold=-1 可禁止没有 Hint 要求的广播。</translation>
    </message>
    <message>
        <source>No operator, frame or size points to it.</source>
        <translation>没有算子、栈帧或大小指向它。</translation>
    </message>
    <message>
        <source>Limit certain</source>
        <translation>上限已确定</translation>
    </message>
    <message>
        <source>Limit inferred</source>
        <translation>上限为推断</translation>
    </message>
    <message>
        <source>Limit suspected</source>
        <translation>上限为猜测</translation>
    </message>
    <message>
        <source>%1, cause inferred</source>
        <translation>%1，原因为推断</translation>
    </message>
    <message>
        <source>%1, cause suspected</source>
        <translation>%1，原因为猜测</translation>
    </message>
    <message>
        <source>a JVM</source>
        <translation>某个 JVM</translation>
    </message>
    <message>
        <source>Stage %1 also ran out of memory (%2), but its work was done on a retry.</source>
        <translation>Stage %1 也曾耗尽内存（%2），但重试后完成了。</translation>
    </message>
    <message>
        <source>Memory also ran out at another time (%1), but the run went on.</source>
        <translation>另一时刻也曾耗尽内存（%1），但运行仍继续进行。</translation>
    </message>
    <message>
        <source>A node ran short of memory and evicted a pod</source>
        <translation>节点内存不足，驱逐了一个 Pod</translation>
    </message>
    <message>
        <source>YARN&apos;s application master outgrew its container</source>
        <translation>YARN 的 ApplicationMaster 超出容器内存上限</translation>
    </message>
    <message>
        <source>A GPU&apos;s memory ran out</source>
        <translation>GPU 显存耗尽</translation>
    </message>
    <message>
        <source>The driver reached a fixed size limit (%1)</source>
        <translation>Driver 达到了固定的大小上限（%1）</translation>
    </message>
    <message>
        <source>A task reached a fixed size limit (%1)</source>
        <translation>任务达到了固定的大小上限（%1）</translation>
    </message>
    <message>
        <source>A process ran out of memory</source>
        <translation>某个进程内存耗尽</translation>
    </message>
    <message>
        <source>The text does not name the process. This is the one that usually does such work.</source>
        <translation>文本未指明是哪个进程。这类工作通常由此进程完成。</translation>
    </message>
    <message>
        <source>An executor was killed with exit code 137 after RocksDB had taken %1 outside its heap.</source>
        <translation>某个 Executor 在 RocksDB 占用 %1 堆外内存后被杀，退出码为 137。</translation>
    </message>
    <message>
        <source>The GC log ends in full collections that leave %1 of a %2 heap in use.</source>
        <translation>GC 日志以多次 Full GC 结束，回收后 %2 的堆仍被占用 %1。</translation>
    </message>
    <message>
        <source>can spill, so not counted</source>
        <translation>可溢写，故不计入</translation>
    </message>
    <message>
        <source>%1 tasks × %2</source>
        <translation>%1 个任务 × %2</translation>
    </message>
    <message>
        <source>%1 · measured</source>
        <translation>%1 · 实测</translation>
    </message>
    <message>
        <source>%1 · inferred</source>
        <translation>%1 · 推算</translation>
    </message>
    <message>
        <source>%1 · assumed</source>
        <translation>%1 · 假定</translation>
    </message>
    <message>
        <source>Rewrite NOT IN as NOT EXISTS, or a left_anti join</source>
        <translation>将 NOT IN 改写为 NOT EXISTS 或 left_anti Join</translation>
    </message>
    <message>
        <source>Spark broadcasts the subquery of NOT IN whatever its size. NOT EXISTS can use a sort-merge join.</source>
        <translation>NOT IN 的子查询无论多大，Spark 都会广播。NOT EXISTS 可以使用排序合并 Join。</translation>
    </message>
    <message>
        <source>The rows are the same only if no key is null.</source>
        <translation>只有在没有 key 为 null 时，结果才相同。</translation>
    </message>
    <message>
        <source>Spark has no other plan for this join.</source>
        <translation>对于此 Join，Spark 没有其他可用的计划。</translation>
    </message>
    <message>
        <source>Give the join an equality to match on</source>
        <translation>为 Join 添加等值条件</translation>
    </message>
    <message>
        <source>Without one, Spark compares every pair of rows and holds one side whole. For a range, also join on a bucket of the value.</source>
        <translation>没有等值条件时，Spark 会比较每一对行，并把一侧整个放在内存中。对于范围条件，可再按值的分桶来 Join。</translation>
    </message>
    <message>
        <source>Spark compares its threshold with an estimate from the files. In memory the table is many times larger. A hint in the code overrides this setting.</source>
        <translation>Spark 用来与阈值比较的是根据文件得出的估计值。表在内存中要大许多倍。代码中的 Hint 会覆盖此配置。</translation>
    </message>
    <message>
        <source>A broadcast takes %1 in memory, and every heap holds a copy.</source>
        <translation>一个广播在内存中占 %1，且每个堆都持有一份副本。</translation>
    </message>
    <message>
        <source>Every process holds a broadcast variable whole.</source>
        <translation>每个进程都持有完整的广播变量。</translation>
    </message>
    <message>
        <source>The job cached %1 datasets one after another, and never unpersisted them.</source>
        <translation>作业先后缓存了 %1 个数据集，且从未对它们调用 unpersist。</translation>
    </message>
    <message>
        <source>each round caches data that is never released</source>
        <translation>每一轮都缓存数据，却从不释放</translation>
    </message>
    <message>
        <source>A cached partition is one block, and this one passed 2 GiB.</source>
        <translation>一个缓存分区就是一个块，而这个块超过了 2 GiB。</translation>
    </message>
    <message>
        <source>a partition is too large for it</source>
        <translation>分区过大，容纳不下</translation>
    </message>
    <message>
        <source>Cached blocks took %1 of one heap.</source>
        <translation>缓存块在一个堆中占用了 %1。</translation>
    </message>
    <message>
        <source>Call unpersist() at the end of each round</source>
        <translation>在每一轮结束时调用 unpersist()</translation>
    </message>
    <message>
        <source>Spark keeps a cached DataFrame, and its plan, until it is told to let go.</source>
        <translation>Spark 会一直保留缓存的 DataFrame 及其计划，直到被要求释放。</translation>
    </message>
    <message>
        <source>Build a DataFrame&apos;s cache %1 rows at a time</source>
        <translation>构建 DataFrame 缓存时每批 %1 行</translation>
    </message>
    <message>
        <source>Each batch is built whole on the heap before Spark counts it, at any storage level.</source>
        <translation>无论使用哪种存储级别，每个批次都先在堆上完整构建，之后 Spark 才将其计入。</translation>
    </message>
    <message>
        <source>One join key&apos;s rows</source>
        <translation>一个 Join key 的行</translation>
    </message>
    <message>
        <source>Hash join table</source>
        <translation>哈希 Join 表</translation>
    </message>
    <message>
        <source>More partitions</source>
        <translation>增加分区</translation>
    </message>
    <message>
        <source>The model and its statistics are as large for a small partition as for a large one.</source>
        <translation>无论分区大小，模型及其统计量都一样大。</translation>
    </message>
    <message>
        <source>The JVM&apos;s resident memory reached %1, with a heap of %2.</source>
        <translation>JVM 的常驻内存达到 %1，而堆为 %2。</translation>
    </message>
    <message>
        <source>A node that runs short evicts first the pods that use more than they asked for.</source>
        <translation>节点内存不足时，会先驱逐用量超过申请量的 Pod。</translation>
    </message>
    <message>
        <source>the node was short, and the pod may have asked for too little</source>
        <translation>节点内存不足，且 Pod 的申请量可能太少</translation>
    </message>
    <message>
        <source>The trace shows where memory ran out: %1.</source>
        <translation>堆栈显示了内存耗尽的位置：%1。</translation>
    </message>
    <message>
        <source>The job that was running belongs to: %1.</source>
        <translation>当时运行的作业属于：%1。</translation>
    </message>
    <message>
        <source>Memory ran out while one key&apos;s rows were being held.</source>
        <translation>在持有一个 key 的行时内存耗尽。</translation>
    </message>
    <message>
        <source>One of the last plans has %1 operators; the first had %2.</source>
        <translation>最后几个计划中有一个包含 %1 个算子；第一个计划只有 %2 个。</translation>
    </message>
    <message>
        <source>Stop Spark from inferring filters</source>
        <translation>禁止 Spark 推断过滤条件</translation>
    </message>
    <message>
        <source>This helps if the trace has frames about constraints, whose number grows with every alias of a column.</source>
        <translation>如果堆栈中有与约束（constraint）相关的栈帧，这会有帮助：列每多一个别名，约束的数量都会增加。</translation>
    </message>
    <message>
        <source>A batch now holds up to %1 rows: this is %2 smaller.</source>
        <translation>目前每个批次最多 %1 行，是调整后的 %2。</translation>
    </message>
    <message>
        <source>A batch now holds a whole partition.</source>
        <translation>目前一个批次包含整个分区。</translation>
    </message>
    <message>
        <source>Direct memory, where Arrow builds its batches, is capped at %1.</source>
        <translation>Arrow 在直接内存中构建批次，其上限为 %1。</translation>
    </message>
    <message>
        <source>The JVM builds each batch for Python whole, with a fixed number of rows.</source>
        <translation>JVM 按固定行数完整构建传给 Python 的每个批次。</translation>
    </message>
    <message>
        <source>a batch of rows for Python is too large</source>
        <translation>传给 Python 的一批行过大</translation>
    </message>
    <message>
        <source>Python took %1 outside the heap</source>
        <translation>Python 在堆外占用了 %1</translation>
    </message>
    <message>
        <source>Python workers</source>
        <translation>Python Worker</translation>
    </message>
    <message>
        <source>Python&apos;s resident memory reached %1.</source>
        <translation>Python 的常驻内存达到 %1。</translation>
    </message>
    <message>
        <source>One column of a batch asked for %1.</source>
        <translation>批次中的一列申请了 %1。</translation>
    </message>
    <message>
        <source>This function gets each group whole.</source>
        <translation>此函数一次接收整个分组。</translation>
    </message>
    <message>
        <source>Smaller Arrow batches</source>
        <translation>减小 Arrow 批次</translation>
    </message>
    <message>
        <source>each row group goes whole to one task</source>
        <translation>每个行组都整个交给一个任务</translation>
    </message>
    <message>
        <source>%1 of the %2 finished tasks read no record.</source>
        <translation>已完成的 %2 个任务中，有 %1 个未读取任何记录。</translation>
    </message>
    <message>
        <source>One task read %1, although a split is at most %2.</source>
        <translation>一个任务读取了 %1，而一个分片最大只有 %2。</translation>
    </message>
    <message>
        <source>The reader&apos;s batch of rows</source>
        <translation>读取器的行批次</translation>
    </message>
    <message>
        <source>The vectorized reader holds a fixed number of rows at once, however long they are.</source>
        <translation>向量化读取器一次持有固定数量的行，不论每行多长。</translation>
    </message>
    <message>
        <source>a batch of long values does not fit the reader</source>
        <translation>读取器容纳不下一批很长的值</translation>
    </message>
    <message>
        <source>Read %1 rows at a time</source>
        <translation>每次读取 %1 行</translation>
    </message>
    <message>
        <source>Read row by row</source>
        <translation>逐行读取</translation>
    </message>
    <message>
        <source>The reader then holds one row, and is slower.</source>
        <translation>这样读取器只持有一行，但速度较慢。</translation>
    </message>
    <message>
        <source>A batch is as large in a small partition as in a large one.</source>
        <translation>无论分区大小，批次都一样大。</translation>
    </message>
    <message>
        <source>Row groups being read</source>
        <translation>正在读取的行组</translation>
    </message>
    <message>
        <source>Smaller splits, or a repartition</source>
        <translation>减小分片或重分区</translation>
    </message>
    <message>
        <source>A row group is never divided, and is read before any repartition.</source>
        <translation>行组绝不会被拆分，而且读取发生在任何重分区之前。</translation>
    </message>
    <message>
        <source>The failed task had read %1 for its first record.</source>
        <translation>失败的任务为第一条记录就读取了 %1。</translation>
    </message>
    <message>
        <source>The stage reads a source that Spark cannot divide among tasks.</source>
        <translation>此 Stage 读取的数据源无法由 Spark 拆分给多个任务。</translation>
    </message>
    <message>
        <source>A task read up to %1, as stored.</source>
        <translation>按存储大小计，单个任务最多读取了 %1。</translation>
    </message>
    <message>
        <source>Use fewer partitions</source>
        <translation>减少分区</translation>
    </message>
    <message>
        <source>Spark keeps a record for every task, and a size for every pair of a map task and a partition.</source>
        <translation>Spark 为每个任务保留一条记录，并为 Map 任务与分区的每个组合保留一个大小值。</translation>
    </message>
    <message>
        <source>The tasks of a job that collects no rows returned %1, as accumulators do.</source>
        <translation>一个不收集任何行的作业，其任务却返回了 %1，这符合累加器的特征。</translation>
    </message>
    <message>
        <source>The driver of a stream ran out, and no trace shows what it was doing.</source>
        <translation>流作业的 Driver 内存耗尽，没有堆栈显示它当时在做什么。</translation>
    </message>
    <message>
        <source>A task&apos;s code and data take %1.</source>
        <translation>一个任务的代码和数据占 %1。</translation>
    </message>
    <message>
        <source>Each task keeps several blocks in flight, and takes one of up to 200 MiB into memory whole.</source>
        <translation>每个任务同时传输多个块，不超过 200 MiB 的块会整个读入内存。</translation>
    </message>
    <message>
        <source>Shuffle blocks in flight lie outside the heap.</source>
        <translation>传输中的 Shuffle 块位于堆外。</translation>
    </message>
    <message>
        <source>shuffle blocks in flight filled it</source>
        <translation>传输中的 Shuffle 块将其占满</translation>
    </message>
    <message>
        <source>Each task keeps its first %1 rows in order, and cannot spill them.</source>
        <translation>每个任务按顺序保留其前 %1 行，且无法溢写。</translation>
    </message>
    <message>
        <source>These logs hold too few progress reports to show whether the state grows.</source>
        <translation>这些日志中的进度报告太少，看不出状态是否在增长。</translation>
    </message>
    <message>
        <source>The state stays at about %1 rows.</source>
        <translation>状态保持在约 %1 行。</translation>
    </message>
    <message>
        <source>The state grew from %1 to %2 rows in %3 batches.</source>
        <translation>状态在 %3 个批次内从 %1 行增长到 %2 行。</translation>
    </message>
    <message>
        <source>The watermark has removed no row.</source>
        <translation>水位线没有清除过任何行。</translation>
    </message>
    <message>
        <source>The query has no watermark, and no row was ever removed.</source>
        <translation>查询没有水位线，也从未清除过任何行。</translation>
    </message>
    <message>
        <source>the stream&apos;s state grows with every batch</source>
        <translation>流的状态每个批次都在增长</translation>
    </message>
    <message>
        <source>RocksDB&apos;s buffers and caches</source>
        <translation>RocksDB 的缓冲区和缓存</translation>
    </message>
    <message>
        <source>RocksDB keeps write buffers and a cache for each state partition, outside the heap and without a limit.</source>
        <translation>RocksDB 为每个状态分区保留写缓冲区和缓存，它们位于堆外，且没有上限。</translation>
    </message>
    <message>
        <source>The last progress report gives %1 for the state.</source>
        <translation>最后一份进度报告显示状态占 %1。</translation>
    </message>
    <message>
        <source>RocksDB&apos;s native memory outgrew the overhead</source>
        <translation>RocksDB 的本地内存超出了 Overhead</translation>
    </message>
    <message>
        <source>Put a limit on RocksDB&apos;s memory</source>
        <translation>为 RocksDB 的内存设置上限</translation>
    </message>
    <message>
        <source>All state stores of an executor then share one budget, which must fit the overhead beside the JVM&apos;s own needs.</source>
        <translation>这样一个 Executor 的所有状态存储共用一份额度；这份额度加上 JVM 自身所需，不得超过 Overhead。</translation>
    </message>
    <message>
        <source>Give the state a timeout</source>
        <translation>为状态设置超时</translation>
    </message>
    <message>
        <source>A key stays until the update function or a timeout removes it.</source>
        <translation>key 会一直保留，直到被更新函数或超时清除。</translation>
    </message>
    <message>
        <source>A key that comes back later starts afresh.</source>
        <translation>之后再次出现的 key 会从头开始。</translation>
    </message>
    <message>
        <source>Keep the state in RocksDB</source>
        <translation>将状态保存在 RocksDB 中</translation>
    </message>
    <message>
        <source>It then lies on disk instead of the heap. A checkpoint fixes its state store, so this needs a new checkpoint folder.</source>
        <translation>这样状态就在磁盘上，而不在堆中。checkpoint 会固定所用的状态存储，所以需要新的 checkpoint 目录。</translation>
    </message>
    <message>
        <source>With a new checkpoint, the stream starts again without its state.</source>
        <translation>使用新的 checkpoint 后，流会丢掉原有状态，重新开始。</translation>
    </message>
    <message>
        <source>Let a watermark or a timeout remove old state</source>
        <translation>用水位线或超时清除旧状态</translation>
    </message>
    <message>
        <source>Only this stops the growth. The event time must be among the keys, or for a join in its condition, and complete output mode removes nothing.</source>
        <translation>只有这样才能阻止增长。事件时间必须是 key 之一，对于 Join 则必须出现在条件中；complete 输出模式不会清除任何状态。</translation>
    </message>
    <message>
        <source>Rows that arrive after the watermark are dropped, and a key that comes back with another time counts as new.</source>
        <translation>晚于水位线到达的行会被丢弃，以另一时间再次出现的 key 会被视为新 key。</translation>
    </message>
    <message>
        <source>An executor keeps the state of all its partitions, and the checkpoint fixes their number.</source>
        <translation>Executor 保留其所有分区的状态，而分区数已由 checkpoint 固定。</translation>
    </message>
    <message>
        <source>The state has %1 rows of about %2 each.</source>
        <translation>状态有 %1 行，每行约 %2。</translation>
    </message>
    <message>
        <source>The stage keeps a stream&apos;s state in the heap.</source>
        <translation>此 Stage 在堆中保存流的状态。</translation>
    </message>
    <message>
        <source>the stream&apos;s state is steady, but too large for it</source>
        <translation>流的状态大小稳定，但过大，容纳不下</translation>
    </message>
    <message>
        <source>Objects that no log names</source>
        <translation>日志未提及的对象</translation>
    </message>
    <message>
        <source>The buffer of a single row passed 2 GiB.</source>
        <translation>单行的缓冲区超过了 2 GiB。</translation>
    </message>
    <message>
        <source>single rows are too large</source>
        <translation>单行过大</translation>
    </message>
    <message>
        <source>Memory ran out while the buffer of a single row was growing.</source>
        <translation>单行的缓冲区扩容时内存耗尽。</translation>
    </message>
    <message>
        <source>A task put more into one buffer than Java or Spark allows.</source>
        <translation>任务放入单个缓冲区的数据超出了 Java 或 Spark 的限制。</translation>
    </message>
    <message>
        <source>An operator could not get memory for its rows, even after spilling.</source>
        <translation>即使在溢写之后，算子仍无法为其数据行申请到内存。</translation>
    </message>
    <message>
        <source>Make this code keep less at a time</source>
        <translation>让这段代码每次少保留一些数据</translation>
    </message>
    <message>
        <source>Spark can neither count nor spill the job&apos;s own objects. Work through an iterator instead of a list, and load shared data once for each process.</source>
        <translation>Spark 既无法统计也无法溢写作业自己的对象。请用迭代器代替列表，并且每个进程只加载一次共享数据。</translation>
    </message>
    <message>
        <source>An open file buffers up to a row group.</source>
        <translation>一个打开的文件最多缓冲一个行组。</translation>
    </message>
    <message>
        <source>%1 lets each open file buffer %2.</source>
        <translation>%1 允许每个打开的文件缓冲 %2。</translation>
    </message>
    <message>
        <source>each task buffers a very large row group</source>
        <translation>每个任务都缓冲一个非常大的行组</translation>
    </message>
    <message>
        <source>Write row groups of %1</source>
        <translation>写入大小为 %1 的行组</translation>
    </message>
    <message>
        <source>A writer keeps a whole row group in the heap before it writes any of it.</source>
        <translation>写入器会先在堆中攒满整个行组，然后才写出。</translation>
    </message>
    <message>
        <source>%1 lets each task keep %2 files open.</source>
        <translation>%1 允许每个任务同时打开 %2 个文件。</translation>
    </message>
    <message>
        <source>The task kept a file open for each partition that it had met.</source>
        <translation>任务为遇到的每个分区都保持打开一个文件。</translation>
    </message>
    <message>
        <source>Open output files</source>
        <translation>打开的输出文件</translation>
    </message>
    <message>
        <source>Parquet counted %1 open writers in one heap.</source>
        <translation>Parquet 统计到一个堆中有 %1 个打开的写入器。</translation>
    </message>
    <message>
        <source>each task keeps many output files open</source>
        <translation>每个任务同时打开许多输出文件</translation>
    </message>
    <message>
        <source>Write one file at a time</source>
        <translation>一次只写一个文件</translation>
    </message>
    <message>
        <source>This is the default: Spark then sorts a task&apos;s rows by partition, and closes each file before the next.</source>
        <translation>这是默认行为：Spark 会把任务的行按分区排序，关闭一个文件后再打开下一个。</translation>
    </message>
    <message>
        <source>Spark and the JVM</source>
        <translation>Spark 和 JVM</translation>
    </message>
    <message>
        <source>What a Spark process holds before any work.</source>
        <translation>Spark 进程在开始工作之前就占用的内存。</translation>
    </message>
    <message>
        <source>The JVM, with its heap</source>
        <translation>JVM（含堆）</translation>
    </message>
    <message>
        <source>A JVM takes up to its heap, and some more for its code and threads.</source>
        <translation>JVM 最多会用满整个堆，代码和线程还要额外占用一些。</translation>
    </message>
    <message>
        <source>The JVM&apos;s resident memory reached %1.</source>
        <translation>JVM 的常驻内存达到 %1。</translation>
    </message>
    <message>
        <source>Kept from earlier work</source>
        <translation>先前工作的遗留</translation>
    </message>
    <message>
        <source>What stays in the heap rose steadily from %1 to %2.</source>
        <translation>留在堆中的数据从 %1 稳步上升到 %2。</translation>
    </message>
    <message>
        <source>something is kept from each job or batch</source>
        <translation>每个作业或批次都留下了一些对象</translation>
    </message>
    <message>
        <source>Release what each round keeps</source>
        <translation>释放每一轮留下的对象</translation>
    </message>
    <message>
        <source>Look for caches, broadcast variables, temporary views and lists that a loop or a batch adds to. A heap dump shows which.</source>
        <translation>查找随循环或批次不断增加的缓存、广播变量、临时视图和列表。堆转储可以显示具体是哪一种。</translation>
    </message>
    <message>
        <source>These logs show what held the memory, but not how much.</source>
        <translation>这些日志显示了是什么占用了内存，但未显示占用多少。</translation>
    </message>
    <message>
        <source>Nothing here holds memory that it cannot give back.</source>
        <translation>这里没有任何一项占着无法归还的内存。</translation>
    </message>
    <message>
        <source>Needs %1; the limit is %2.</source>
        <translation>需要 %1；上限为 %2。</translation>
    </message>
    <message>
        <source>Needs %1.</source>
        <translation>需要 %1。</translation>
    </message>
    <message>
        <source>Entries of unknown size come on top.</source>
        <translation>另外还有大小未知的项。</translation>
    </message>
    <message>
        <source>Stage %1, the tightest</source>
        <translation>Stage %1（内存最紧张）</translation>
    </message>
    <message>
        <source>What needed the heap</source>
        <translation>堆用在了哪里</translation>
    </message>
    <message>
        <source>What needed the memory</source>
        <translation>内存用在了哪里</translation>
    </message>
    <message>
        <source>Above 2,000 partitions, Spark sees a block&apos;s true size only from that threshold up.</source>
        <translation>分区超过 2,000 个时，只有块达到该阈值，Spark 才能看到其真实大小。</translation>
    </message>
    <message>
        <source>Join the heaviest keys apart from the rest</source>
        <translation>将数据量最大的 key 单独 Join</translation>
    </message>
    <message>
        <source>A sort-merge join holds all of one key&apos;s rows. Find those keys. For those that both sides have, use an inner join that broadcasts the side with fewer rows, and add it to the join of the rest.</source>
        <translation>排序合并 Join 会持有一个 key 的所有行。先找出这些 key。对于两侧都有的 key，使用内 Join 并广播行数较少的一侧，再与其余数据的 Join 结果合并。</translation>
    </message>
    <message>
        <source>Count or rank the values approximately</source>
        <translation>对值做近似计数或排名</translation>
    </message>
    <message>
        <source>If the job needs only their number or a percentile, a sketch of a few kilobytes replaces the values.</source>
        <translation>如果作业只需要值的个数或百分位数，几 KB 的概要结构（sketch）就能代替这些值。</translation>
    </message>
    <message>
        <source>Counts are off by about 5%, and percentiles are estimates.</source>
        <translation>计数误差约为 5%，百分位数为估计值。</translation>
    </message>
    <message>
        <source>Each key then has one combined value, not a list.</source>
        <translation>这样每个 key 得到的是一个合并后的值，而不是列表。</translation>
    </message>
    <message>
        <source>Each row&apos;s window then covers only a part of its key.</source>
        <translation>这样每行的窗口只覆盖其 key 的一部分数据。</translation>
    </message>
    <message>
        <source>Drop the right side&apos;s duplicates before the join</source>
        <translation>在 Join 之前对右侧去重</translation>
    </message>
    <message>
        <source>A semi or anti join asks only whether a match exists, so one row for each value of the joined columns gives the same result.</source>
        <translation>Semi Join 或 Anti Join 只关心是否存在匹配，所以 Join 列的每个值只保留一行，结果也相同。</translation>
    </message>
    <message>
        <source>Set the hot key aside, if it is a placeholder</source>
        <translation>如果热点 key 是占位值，就将其排除</translation>
    </message>
    <message>
        <source>A key this heavy is often null, 0 or -1. Count the rows of each key first, and decide whether its rows are needed.</source>
        <translation>数据量这么大的 key 往往是 null、0 或 -1。请先统计每个 key 的行数，再决定是否需要它的行。</translation>
    </message>
    <message>
        <source>Array functions give the totals without making a row for each element. For a sequence, work from its bounds.</source>
        <translation>数组函数无需为每个元素生成一行就能算出总计。对于序列，可根据其起止值计算。</translation>
    </message>
    <message>
        <source>Rows with an empty or null array stay in the result.</source>
        <translation>数组为空或为 null 的行会保留在结果中。</translation>
    </message>
    <message>
        <source>Aggregate one side to a row for each key, or join on more columns</source>
        <translation>将一侧聚合为每个 key 一行，或按更多的列 Join</translation>
    </message>
    <message>
        <source>A key that repeats on both sides gives every pair of its rows.</source>
        <translation>在两侧都重复的 key 会产生其所有行的两两组合。</translation>
    </message>
    <message>
        <source>The result has fewer rows. Check whether the pairs were meant.</source>
        <translation>结果的行数会变少。请确认这些组合是否本来就需要。</translation>
    </message>
    <message>
        <source>A repartition before the join</source>
        <translation>在 Join 之前重分区</translation>
    </message>
    <message>
        <source>The join shuffles its inputs again, by its own keys.</source>
        <translation>Join 会按自己的 key 对输入再做一次 Shuffle。</translation>
    </message>
    <message>
        <source>Limit what one batch takes</source>
        <translation>限制单个批次的读入量</translation>
    </message>
    <message>
        <source>Give the source maxFilesPerTrigger, or for Kafka maxOffsetsPerTrigger. The checkpoint has already fixed the failed batch, so that one runs again as it was unless you start from a new checkpoint.</source>
        <translation>为数据源设置 maxFilesPerTrigger，Kafka 则设置 maxOffsetsPerTrigger。失败的批次已由 checkpoint 固定，所以除非从新的 checkpoint 启动，否则它会按原样重跑。</translation>
    </message>
    <message numerus="yes">
        <source>Take %n file(s) in each batch</source>
        <translation>
            <numerusform>每个批次读取 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the largest rows smaller</source>
        <translation>缩小最大的那些行</translation>
    </message>
    <message>
        <source>Spark holds each row whole, several times over. Drop unused columns early, and cut long arrays, strings and binaries into several rows.</source>
        <translation>Spark 会完整持有每一行，而且不止一份。请尽早去掉不用的列，并把很长的数组、字符串和二进制值拆成多行。</translation>
    </message>
    <message>
        <source>A row is never divided.</source>
        <translation>一行绝不会被拆分。</translation>
    </message>
    <message>
        <source>Run fewer tasks at once in each heap</source>
        <translation>减少每个堆同时运行的任务</translation>
    </message>
    <message>
        <source>Raise spark.task.cpus, or on YARN and Kubernetes lower spark.executor.cores. These logs do not show how many run now.</source>
        <translation>调高 spark.task.cpus，或在 YARN 和 Kubernetes 上调低 spark.executor.cores。这些日志未显示目前同时运行多少个任务。</translation>
    </message>
    <message>
        <source>Each task then has %1 the memory.</source>
        <translation>这样每个任务的内存是原来的 %1。</translation>
    </message>
    <message>
        <source>Cut the data into more partitions</source>
        <translation>将数据划分为更多分区</translation>
    </message>
    <message>
        <source>Give the reader a larger minPartitions, or repartition before the heavy work.</source>
        <translation>为读取器设置更大的 minPartitions，或在繁重的计算之前重分区。</translation>
    </message>
    <message>
        <source>A Hive table is split by Hadoop, which does not read Spark&apos;s maxPartitionBytes.</source>
        <translation>Hive 表由 Hadoop 拆分，而 Hadoop 不读取 Spark 的 maxPartitionBytes。</translation>
    </message>
    <message>
        <source>A connector cuts its own input: see Iceberg&apos;s read.split.target-size, or Kafka&apos;s minPartitions.</source>
        <translation>连接器会自行划分输入：参见 Iceberg 的 read.split.target-size 或 Kafka 的 minPartitions。</translation>
    </message>
    <message>
        <source>Raise spark.sql.shuffle.partitions, and with adaptive execution lower spark.sql.adaptive.advisoryPartitionSizeInBytes too. For RDD code, give the operation a number of partitions.</source>
        <translation>调高 spark.sql.shuffle.partitions；使用自适应执行时，还要调低 spark.sql.adaptive.advisoryPartitionSizeInBytes。对于 RDD 代码，请为操作指定分区数。</translation>
    </message>
    <message>
        <source>Stop adaptive execution from merging the partitions</source>
        <translation>禁止自适应执行合并分区</translation>
    </message>
    <message>
        <source>It goes by compressed sizes, and merged %1 partitions into %2.</source>
        <translation>它依据的是压缩后的大小，把 %1 个分区合并成了 %2 个。</translation>
    </message>
    <message>
        <source>A stream takes its shuffle partitions from its checkpoint, so this needs a new checkpoint folder, and starts without state.</source>
        <translation>流的 Shuffle 分区数取自其 checkpoint，所以需要新的 checkpoint 目录，且启动时没有原有状态。</translation>
    </message>
    <message>
        <source>Do not gather all rows in one partition</source>
        <translation>不要把所有行汇集到一个分区</translation>
    </message>
    <message>
        <source>A repartition(1), or a window or an aggregate without a key, sends everything to one task, whatever the settings.</source>
        <translation>无论如何配置，repartition(1) 或不带 key 的窗口、聚合都会把所有数据发给一个任务。</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>大小未知</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a size by itself</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 of the shuffle&apos;s %2 partitions are empty: there are very few keys.</source>
        <translation>Shuffle 的 %2 个分区中有 %1 个为空：key 非常少。</translation>
    </message>
    <message>
        <source>One task&apos;s rows alone take %1.</source>
        <translation>仅一个任务的行就占 %1。</translation>
    </message>
    <message>
        <source>Different partitions failed together, %1 at a time in one heap.</source>
        <translation>不同的分区一起失败，一个堆中同时有 %1 个。</translation>
    </message>
    <message>
        <source>The logs do not show how large a row is.</source>
        <translation>日志未显示一行有多大。</translation>
    </message>
    <message>
        <source>A row takes %1 on average.</source>
        <translation>每行平均占 %1。</translation>
    </message>
    <message>
        <source>This is no streaming query.</source>
        <translation>这不是流式查询。</translation>
    </message>
    <message>
        <source>one batch took all the input that was waiting</source>
        <translation>一个批次读入了所有积压的输入</translation>
    </message>
    <message>
        <source>These logs hold no progress report of the stream.</source>
        <translation>这些日志中没有流的进度报告。</translation>
    </message>
    <message>
        <source>The stream died in its first batch, before any progress report.</source>
        <translation>流在第一个批次就终止了，还没有任何进度报告。</translation>
    </message>
    <message>
        <source>That batch took %1 files.</source>
        <translation>该批次读取了 %1 个文件。</translation>
    </message>
    <message>
        <source>The failed batch has %1 rows or more; no earlier one had over %2.</source>
        <translation>失败的批次至少有 %1 行；之前的批次都不超过 %2 行。</translation>
    </message>
    <message numerus="yes">
        <source>%n batch(es) finished before this one.</source>
        <translation>
            <numerusform>在此之前已完成 %n 个批次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of %1 tasks reads about %2, which is %3 as rows, and has %4 of execution memory.</source>
        <translation>%1 个任务各读取约 %2，转成行后为 %3，各有 %4 的执行内存。</translation>
    </message>
    <message>
        <source>A task reads %1. By the exchange&apos;s own figures, rows are %2 as large in memory.</source>
        <translation>一个任务读取 %1。根据 Exchange 自身的数据，行在内存中的大小是它的 %2。</translation>
    </message>
    <message>
        <source>A task reads %1. Rows are taken to be %2 to %3 as large in memory.</source>
        <translation>一个任务读取 %1。假定行在内存中的大小是它的 %2 到 %3。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a holder of memory, and its size</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>hash table limit</source>
        <translation>哈希表上限</translation>
    </message>
    <message>
        <source>memory page limit</source>
        <translation>内存页上限</translation>
    </message>
    <message>
        <source>reader batch too large</source>
        <translation>读取器批次过大</translation>
    </message>
    <message>
        <source>compressed class space full</source>
        <translation>压缩类空间已满</translation>
    </message>
    <message>
        <source>off-heap pool full</source>
        <translation>堆外内存池已满</translation>
    </message>
    <message>
        <source>evicted from a node short of memory</source>
        <translation>因节点内存不足被驱逐</translation>
    </message>
    <message>
        <source>a spill could not be written</source>
        <translation>溢写文件无法写入</translation>
    </message>
    <message>
        <source>Kryo&apos;s buffer limit</source>
        <translation>Kryo 缓冲区上限</translation>
    </message>
    <message>
        <source>RPC message limit</source>
        <translation>RPC 消息上限</translation>
    </message>
    <message>
        <source>gRPC message limit</source>
        <translation>gRPC 消息上限</translation>
    </message>
    <message>
        <source>shuffle block over 2 GiB</source>
        <translation>Shuffle 块超过 2 GiB</translation>
    </message>
    <message>
        <source>broadcast timeout</source>
        <translation>广播超时</translation>
    </message>
    <message>
        <source>heap setting refused</source>
        <translation>堆配置被拒绝</translation>
    </message>
    <message>
        <source>Wide rows</source>
        <translation>宽行</translation>
    </message>
    <message>
        <source>Unsplit input</source>
        <translation>输入未拆分</translation>
    </message>
    <message>
        <source>Too many buffers</source>
        <translation>缓冲区过多</translation>
    </message>
    <message>
        <source>Growing state</source>
        <translation>状态增长</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>泄漏</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>模型大小</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>读取器</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>写入器</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Aggregate</source>
        <translation>聚合</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Join</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a SQL operator</comment>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Generated rows</source>
        <translation>生成的行</translation>
    </message>
    <message>
        <source>Shuffle blocks in flight</source>
        <translation>传输中的 Shuffle 块</translation>
    </message>
    <message>
        <source>Cached data</source>
        <translation>缓存数据</translation>
    </message>
    <message>
        <source>Collected results</source>
        <translation>收集的结果</translation>
    </message>
    <message>
        <source>Query plan</source>
        <translation>查询计划</translation>
    </message>
    <message>
        <source>The driver&apos;s bookkeeping</source>
        <translation>Driver 维护的信息</translation>
    </message>
    <message>
        <source>Streaming state</source>
        <translation>流状态</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>Native memory</source>
        <translation>本地内存</translation>
    </message>
    <message>
        <source>The tasks&apos; own objects</source>
        <translation>任务自己的对象</translation>
    </message>
    <message>
        <source>Keep the other options that it has.</source>
        <translation>保留其中已有的其他选项。</translation>
    </message>
    <message>
        <source>Turn off YARN&apos;s check of virtual memory, or loosen it</source>
        <translation>关闭或放宽 YARN 的虚拟内存检查</translation>
    </message>
    <message>
        <source>It counts address space, of which a JVM reserves far more than it uses. In yarn-site.xml, set yarn.nodemanager.vmem-check-enabled to false, or raise yarn.nodemanager.vmem-pmem-ratio.</source>
        <translation>它统计的是地址空间，而 JVM 预留的远多于实际使用的。请在 yarn-site.xml 中将 yarn.nodemanager.vmem-check-enabled 设为 false，或调高 yarn.nodemanager.vmem-pmem-ratio。</translation>
    </message>
    <message>
        <source>Make the plan shallower, or the threads&apos; stacks larger</source>
        <translation>让计划更浅，或加大线程栈</translation>
    </message>
    <message>
        <source>A long lineage or a deeply nested expression is walked by recursion. Checkpoint the lineage, or add -Xss16m to the JVM options of the process that failed.</source>
        <translation>很长的血缘或深度嵌套的表达式是递归遍历的。请对血缘做 checkpoint，或在失败进程的 JVM 选项中加上 -Xss16m。</translation>
    </message>
    <message>
        <source>These are runs of two different jobs, so one says nothing about the other</source>
        <translation>这是两个不同作业的运行，彼此不能说明问题</translation>
    </message>
    <message>
        <source>A task failed on every attempt, and its last executor was killed with exit code 137. That is usually the container&apos;s limit, but on YARN a heap failure can end so too.</source>
        <translation>一个任务的每次尝试都失败，其最后一个 Executor 以退出码 137 被终止。这通常是容器的上限所致，但在 YARN 上堆内存故障也可能这样结束。</translation>
    </message>
    <message>
        <source>There is not enough memory to show %1.</source>
        <translation>内存不足，无法显示 %1。</translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation>栈溢出</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>Tasks kept %1 of %2 cores busy: %3 core-hours stood idle.</source>
        <translation>任务对 %2 个核的利用率为 %1，闲置了 %3 核·小时。</translation>
    </message>
    <message>
        <source>What seems to be the same %1 is read %2 times, first in stage %3 and last in stage %4.</source>
        <translation>疑似同一份 %1 的数据被读取了 %2 次，首次在 Stage %3，最后一次在 Stage %4。</translation>
    </message>
    <message>
        <source>No memory failure yet, but %1</source>
        <translation>尚无内存故障，但 %1</translation>
    </message>
    <message>
        <source>No memory failure: %1</source>
        <translation>无内存故障：%1</translation>
    </message>
    <message>
        <source>Input shrank by %1.</source>
        <translation>输入减少了 %1。</translation>
    </message>
    <message>
        <source>Input grew by %1.</source>
        <translation>输入增长了 %1。</translation>
    </message>
    <message>
        <source>Input grew by at least %1.</source>
        <translation>输入至少增长了 %1。</translation>
    </message>
    <message>
        <source>%1 was set to %2.</source>
        <translation>%1 被设为 %2。</translation>
    </message>
    <message>
        <source>%1 is no longer set.</source>
        <translation>不再设置 %1。</translation>
    </message>
    <message>
        <source>%1 changed.</source>
        <translation>%1 有变化。</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 从 %2 改为 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n more setting(s) changed.</source>
        <translation>
            <numerusform>另有 %n 个配置项发生变化。</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan gained %1.</source>
        <translation>计划中增加了 %1。</translation>
    </message>
    <message>
        <source>The plan lost %1.</source>
        <translation>计划中减少了 %1。</translation>
    </message>
    <message>
        <source>May have run out</source>
        <translation>可能已耗尽</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>增长中</translation>
    </message>
    <message>
        <source>the driver&apos;s heap of %1</source>
        <translation>Driver 的堆（%1）</translation>
    </message>
    <message>
        <source>the executors&apos; heap of %1</source>
        <translation>Executor 的堆（%1）</translation>
    </message>
    <message>
        <source>the driver&apos;s container of %1</source>
        <translation>Driver 的容器（%1）</translation>
    </message>
    <message>
        <source>the executors&apos; container of %1</source>
        <translation>Executor 的容器（%1）</translation>
    </message>
    <message>
        <source>the result limit of %1</source>
        <translation>结果大小上限（%1）</translation>
    </message>
    <message>
        <source>What stays alive</source>
        <translation>存活的对象</translation>
    </message>
    <message>
        <source>%1: grows by %2 a run.</source>
        <translation>%1：每次运行增长 %2。</translation>
    </message>
    <message>
        <source>%1: grows with the input.</source>
        <translation>%1：随输入增长。</translation>
    </message>
    <message>
        <source>It will pass %1 at %2 the latest input.</source>
        <translation>输入达到最近一次的 %2 时，它将超出 %1。</translation>
    </message>
    <message>
        <source>It will pass %1, although the input does not grow with it.</source>
        <translation>尽管输入没有随之增长，它仍将超出 %1。</translation>
    </message>
    <message numerus="yes">
        <source>At this pace, that is about %n run(s) from now.</source>
        <translation>
            <numerusform>照此速度，大约还有 %n 次运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The latest run ran out of memory.</source>
        <translation>最近一次运行耗尽了内存。</translation>
    </message>
    <message>
        <source>An outlook takes three complete runs with the same plan, cores and partitions.</source>
        <translation>预测需要三次完整的运行，且计划、核数和分区数都相同。</translation>
    </message>
    <message>
        <source>No holder of memory is growing towards a limit.</source>
        <translation>没有哪项内存占用在向上限增长。</translation>
    </message>
    <message>
        <source>%1 rows arrived for the table, in %2 when compressed.</source>
        <translation>该表收到了 %1 行，压缩后为 %2。</translation>
    </message>
    <message>
        <source>%1 records</source>
        <translation>%1 条记录</translation>
    </message>
    <message>
        <source>at %1 the input</source>
        <translation>输入达到 %1 时</translation>
    </message>
    <message numerus="yes">
        <source>in about %n run(s)</source>
        <translation>
            <numerusform>约 %n 次运行后</numerusform>
        </translation>
    </message>
    <message>
        <source>Latest run: %1.</source>
        <translation>最近一次运行：%1。</translation>
    </message>
    <message>
        <source>It could save %1 a run.</source>
        <translation>每次运行可节省 %1。</translation>
    </message>
    <message>
        <source>The last %1 of its %2 runs:</source>
        <translation>共 %2 次运行，以下是最近 %1 次：</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>够用值</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>How much memory it needs</source>
        <translation>需要多少内存</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>Sampled every %1, the heap was never above %2, garbage included.</source>
        <translation>每 %1 采样一次，堆用量（含垃圾对象）从未超过 %2。</translation>
    </message>
    <message>
        <source>A collection left %1 in the heap.</source>
        <translation>一次回收后，堆中剩余 %1。</translation>
    </message>
    <message>
        <source>A full collection left %1 alive.</source>
        <translation>一次 Full GC 后仍有 %1 存活。</translation>
    </message>
    <message>
        <source>By the GC log, no more than %1 was alive at once.</source>
        <translation>根据 GC 日志，同时存活的对象不超过 %1。</translation>
    </message>
    <message>
        <source>These logs do not show this process&apos;s sizes.</source>
        <translation>这些日志未显示此进程的各项内存大小。</translation>
    </message>
    <message>
        <source>%1: about %2, which must fit Spark&apos;s own pool. That takes a heap of %3.</source>
        <translation>%1：约 %2，必须放进 Spark 自己的内存池。这需要 %3 的堆。</translation>
    </message>
    <message>
        <source>%1: about %2. With the rest, that takes a heap of %3.</source>
        <translation>%1：约 %2。加上其余部分，需要 %3 的堆。</translation>
    </message>
    <message>
        <source>The heap was full, and tasks spent %1 of their time in garbage collection.</source>
        <translation>堆已满，任务有 %1 的时间花在垃圾回收上。</translation>
    </message>
    <message>
        <source>Alive after a full collection</source>
        <translation>Full GC 后存活的对象</translation>
    </message>
    <message>
        <source>The kill came before the peak, so the logs show only that the container must be larger.</source>
        <translation>进程在达到峰值前就被杀掉，所以日志只能表明容器必须加大。</translation>
    </message>
    <message>
        <source>The limit that was crossed is not the heap: see the fixes.</source>
        <translation>超出的上限不是堆，请查看修复方案。</translation>
    </message>
    <message>
        <source>No heap would do: the need grows for as long as the job runs.</source>
        <translation>堆再大也不够：只要作业在运行，需求就会一直增长。</translation>
    </message>
    <message>
        <source>It needs more than %1, but the logs do not show how much. A run that passes, with a GC log, would.</source>
        <translation>需要的内存超过 %1，但日志未显示具体是多少。一次带 GC 日志的成功运行可以给出答案。</translation>
    </message>
    <message>
        <source>Stages that never ran are not counted.</source>
        <translation>未运行的 Stage 不计在内。</translation>
    </message>
    <message>
        <source>What it holds was still growing when the logs ended.</source>
        <translation>日志结束时，它占用的内存仍在增长。</translation>
    </message>
    <message>
        <source>Samples %1 apart, in %2 of work, are too few to make the heap smaller. A GC log (-Xlog:gc) would tell.</source>
        <translation>在 %2 的运行中每隔 %1 采样一次，样本太少，不足以据此缩小堆。GC 日志（-Xlog:gc）可以给出答案。</translation>
    </message>
    <message>
        <source>The heap was never measured. A GC log (-Xlog:gc) would show whether less would do.</source>
        <translation>堆从未被测量。GC 日志（-Xlog:gc）可以表明更小的堆是否够用。</translation>
    </message>
    <message>
        <source>The heap also caps Arrow&apos;s direct memory, which was not measured. Set spark.executor.processTreeMetrics.enabled.</source>
        <translation>堆大小也是 Arrow 直接内存的上限，而后者未被测量。请设置 spark.executor.processTreeMetrics.enabled。</translation>
    </message>
    <message>
        <source>An event log does not show whether the driver survived its last job. Add the driver&apos;s log.</source>
        <translation>事件日志无法表明 Driver 是否撑过了最后一个作业。请添加 Driver 日志。</translation>
    </message>
    <message>
        <source>The logs do not reach the end of the work, so its need is not known.</source>
        <translation>日志未覆盖到工作结束，所以无法得知它的需求。</translation>
    </message>
    <message>
        <source>Python or native code may be using the container&apos;s free part, so the container stays. Set spark.executor.processTreeMetrics.enabled to measure it.</source>
        <translation>Python 或原生代码可能在使用容器的空闲部分，所以容器保持不变。设置 spark.executor.processTreeMetrics.enabled 即可测量。</translation>
    </message>
    <message>
        <source>A GC log (-Xlog:gc) would allow a closer answer.</source>
        <translation>有 GC 日志（-Xlog:gc）就能给出更精确的答案。</translation>
    </message>
    <message>
        <source>Tasks spent %1 of their time in garbage collection.</source>
        <translation>任务有 %1 的时间花在垃圾回收上。</translation>
    </message>
    <message>
        <source>Ran out</source>
        <translation>内存耗尽</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>紧张</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>适中</translation>
    </message>
    <message>
        <source>Roomy</source>
        <translation>宽裕</translation>
    </message>
    <message>
        <source>Margin unknown</source>
        <translation>余量不明</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>Executors</source>
        <translation>Executor</translation>
    </message>
    <message>
        <source>Keep the heap of %1 in its container of %2.</source>
        <translation>保持 %1 的堆和 %2 的容器不变。</translation>
    </message>
    <message>
        <source>The same heap in a container of %1 would do, instead of %2.</source>
        <translation>堆不变，容器用 %1 就够，无需 %2。</translation>
    </message>
    <message>
        <source>A heap of %1 in a container of %2 would do, instead of %3 in %4.</source>
        <translation>%1 的堆加 %2 的容器就够用（目前堆为 %3，容器为 %4）。</translation>
    </message>
    <message>
        <source>The change saves %1 in a run like this.</source>
        <translation>在这样的一次运行中，此改动可节省 %1。</translation>
    </message>
    <message>
        <source>The change costs %1 in a run as long as this.</source>
        <translation>在同样时长的一次运行中，此改动会多占用 %1。</translation>
    </message>
    <message>
        <source>the driver&apos;s container is nearly full, and needs %1</source>
        <translation>Driver 的容器将满，需要 %1</translation>
    </message>
    <message>
        <source>the executors&apos; containers are nearly full, and need %1</source>
        <translation>Executor 的容器将满，需要 %1</translation>
    </message>
    <message>
        <source>the driver&apos;s heap of %1 is nearly full, and %2 would be safe</source>
        <translation>Driver 的堆（%1）将满，%2 才安全</translation>
    </message>
    <message>
        <source>the executors&apos; heap of %1 is nearly full, and %2 would be safe</source>
        <translation>Executor 的堆（%1）将满，%2 才安全</translation>
    </message>
    <message>
        <source>a heap of %1 would do, but the container still needs %2</source>
        <translation>%1 的堆就够用，但容器仍需要 %2</translation>
    </message>
    <message>
        <source>the driver would do with a heap of %1 instead of %2</source>
        <translation>Driver 的堆用 %1 就够，无需 %2</translation>
    </message>
    <message>
        <source>the executors would do with a heap of %1 instead of %2</source>
        <translation>Executor 的堆用 %1 就够，无需 %2</translation>
    </message>
    <message>
        <source>the driver&apos;s heap of %1 is enough</source>
        <translation>Driver 的堆（%1）够用</translation>
    </message>
    <message>
        <source>the executors&apos; heap of %1 is enough</source>
        <translation>Executor 的堆（%1）够用</translation>
    </message>
    <message>
        <source>Does not fit: this is what ran out.</source>
        <translation>不够用：耗尽内存的正是这个配置。</translation>
    </message>
    <message>
        <source>These logs cannot say whether it fits.</source>
        <translation>仅凭这些日志无法判断是否够用。</translation>
    </message>
    <message>
        <source>Does not fit: it needs a heap of about %1, and %2 would be safe.</source>
        <translation>不够用：需要约 %1 的堆，%2 才安全。</translation>
    </message>
    <message>
        <source>Does not fit the container: %1 lives beside the heap.</source>
        <translation>容器不够用：堆以外还占用 %1。</translation>
    </message>
    <message>
        <source>May fit, but only a heap of %1 is known to be safe.</source>
        <translation>可能够用，但只有 %1 的堆才确定安全。</translation>
    </message>
    <message>
        <source>May fit, while the heap is not full: %1 lives beside it.</source>
        <translation>堆未满时可能够用：堆以外还占用 %1。</translation>
    </message>
    <message>
        <source>The heap fits, but what lives beside it was not measured.</source>
        <translation>堆够用，但堆以外的占用未经测量。</translation>
    </message>
    <message>
        <source>Fits: a heap of %1 would do.</source>
        <translation>够用：%1 的堆即可。</translation>
    </message>
    <message>
        <source>Container: %1.</source>
        <translation>容器：%1。</translation>
    </message>
    <message>
        <source>A task&apos;s share: %1.</source>
        <translation>单任务份额：%1。</translation>
    </message>
    <message>
        <source>As it ran:</source>
        <translation>实际运行时：</translation>
    </message>
    <message>
        <source>The overhead is %1, or %2 of the heap.</source>
        <translation>Overhead 为 %1，即堆的 %2。</translation>
    </message>
    <message>
        <source>Python and native work usually needs 15 to 25% or more.</source>
        <translation>Python 和原生代码通常需要 15% 到 25%，甚至更多。</translation>
    </message>
    <message>
        <source>Memory beside the heap</source>
        <translation>堆以外的内存</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation>Stage %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>运行 %1 后</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>已读取 %1</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>executor lost</source>
        <translation>Executor 丢失</translation>
    </message>
    <message>
        <source>job aborted</source>
        <translation>作业中止</translation>
    </message>
    <message>
        <source>process</source>
        <translation>进程</translation>
    </message>
    <message numerus="yes">
        <source>%Ln executor(s) lost</source>
        <translation>
            <numerusform>%Ln 个 Executor 丢失</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more task(s) failed</source>
        <translation>
            <numerusform>另有 %Ln 个任务失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fetch failure(s)</source>
        <translation>
            <numerusform>%Ln 次拉取失败</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <comment>a number of failures, and their kind</comment>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln collection(s) in the GC log.</source>
        <translation>
            <numerusform>来自 GC 日志中的 %Ln 次回收。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of %Ln sample(s) is the peak of a task or a stage, drawn at its end.</source>
        <translation>
            <numerusform>共 %Ln 个采样，每个都是一个任务或 Stage 的峰值，绘制在其结束时刻。</numerusform>
        </translation>
    </message>
    <message>
        <source>The state is one executor&apos;s share of what the stream reported.</source>
        <translation>状态大小是流所报告的总量中一个 Executor 的份额。</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>常驻</translation>
    </message>
    <message>
        <source>Used heap</source>
        <translation>已用堆</translation>
    </message>
    <message>
        <source>Left by GC</source>
        <translation>GC 后剩余</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Stream state</source>
        <translation>流状态</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>表 %1</translation>
    </message>
    <message>
        <source>files %1</source>
        <translation>文件 %1</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>溢写 %1</translation>
    </message>
    <message numerus="yes">
        <source>Small partitions were merged in %n shuffle(s).</source>
        <translation>
            <numerusform>在 %n 次 Shuffle 中合并了小分区。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skewed partitions were split in %n shuffle(s).</source>
        <translation>
            <numerusform>在 %n 次 Shuffle 中拆分了倾斜的分区。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage %1 spilled %2 of memory, which took %3 on disk.</source>
        <translation>Stage %1 溢写了 %2 的内存数据，占用磁盘 %3。</translation>
    </message>
    <message>
        <source>Tasks spilled %1 of memory. On disk it takes less.</source>
        <translation>任务溢写了 %1 的内存数据，在磁盘上会小一些。</translation>
    </message>
    <message>
        <source>Spill (memory)</source>
        <translation>溢写（内存）</translation>
    </message>
    <message>
        <source>Spill (disk)</source>
        <translation>溢写（磁盘）</translation>
    </message>
    <message>
        <source>This is Headroom&apos;s verdict too.</source>
        <translation>这也是 Headroom 的结论。</translation>
    </message>
    <message>
        <source>The logs give this some support.</source>
        <translation>日志对此有一定的支持。</translation>
    </message>
    <message>
        <source>The logs speak against this.</source>
        <translation>日志与此不符。</translation>
    </message>
    <message>
        <source>The logs show nothing for or against this.</source>
        <translation>日志既不支持也不否定这一点。</translation>
    </message>
    <message>
        <source>No setting changed, so the code or the data did.</source>
        <translation>配置没有变化，所以变的是代码或数据。</translation>
    </message>
    <message>
        <source>These logs show no changed setting.</source>
        <translation>这些日志未显示配置有变化。</translation>
    </message>
    <message numerus="yes">
        <source>Changed: %1 and %Ln more.</source>
        <translation>
            <numerusform>变化：%1，另有 %Ln 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed: %1.</source>
        <translation>变化：%1。</translation>
    </message>
    <message>
        <source>Headroom predicted that this would fit.</source>
        <translation>Headroom 曾预测这样够用。</translation>
    </message>
    <message>
        <source>Headroom predicted that this would not fit.</source>
        <translation>Headroom 曾预测这样不够用。</translation>
    </message>
    <message>
        <source>That came true.</source>
        <translation>预测应验了。</translation>
    </message>
    <message>
        <source>That was wrong.</source>
        <translation>预测错了。</translation>
    </message>
    <message>
        <source>This is Headroom&apos;s fix “%1”, whose outcome it could not predict.</source>
        <translation>这是 Headroom 的修复方案“%1”，当时无法预测其结果。</translation>
    </message>
    <message>
        <source>Select the error itself: a red task, a row of the Failure tab, or its line in the log.</source>
        <translation>请选择错误本身：红色的任务、“故障”标签页中的一行，或日志中对应的行。</translation>
    </message>
    <message>
        <source>This join ran out of memory. Keep it alive by changing only the heap.</source>
        <translation>这个 Join 耗尽了内存。只改堆大小，让它跑通。</translation>
    </message>
    <message>
        <source>That works, and is the dearest way. Only 0.6 of the heap beyond 300 MiB is Spark&apos;s pool, and the overhead grows along.</source>
        <translation>可行，但这是最贵的办法。堆中超出 300 MiB 的部分只有 0.6 归 Spark 内存池，而且 Overhead 也会跟着增长。</translation>
    </message>
    <message>
        <source>Each running task builds its own table. Halving the tasks does what doubling the heap does, but takes twice as long.</source>
        <translation>每个运行中的任务都构建自己的表。任务数减半与堆翻倍效果相同，但耗时会翻倍。</translation>
    </message>
    <message>
        <source>More partitions make each table smaller, and cost no memory. This works as long as the keys are even.</source>
        <translation>增加分区能让每张表变小，而且不多占内存。只要 key 分布均匀，这就有效。</translation>
    </message>
    <message>
        <source>What a task holds is the input divided by the partitions. Let them grow together, and the heap can stay.</source>
        <translation>一个任务持有的数据量等于输入量除以分区数。让两者同步增长，堆就可以不变。</translation>
    </message>
    <message>
        <source>With that input, 4 cores and 64 partitions, reach the smallest container that fits.</source>
        <translation>保持该输入量，用 4 个核和 64 个分区，找出够用的最小容器。</translation>
    </message>
    <message>
        <source>The container is the heap plus the overhead: a tenth of the heap, and at least 384 MiB. That sum is what you pay for.</source>
        <translation>容器等于堆加 Overhead；Overhead 为堆的十分之一，且至少 384 MiB。你要为这个总和付费。</translation>
    </message>
    <message>
        <source>%1 is no lesson: it needs a title, a sample with logs, and questions and answers of the known kinds.</source>
        <translation>%1 不是课程：课程需要标题、带日志的示例，以及已知类型的问题和答案。</translation>
    </message>
    <message>
        <source>The folder %1 is in use. Choose another name.</source>
        <translation>文件夹 %1 已被使用，请换一个名称。</translation>
    </message>
    <message>
        <source>How many times the median did the largest task read?</source>
        <translation>最大任务的读取量是中位数的多少倍？</translation>
    </message>
    <message>
        <source>The Failure tab lists them in order of time.</source>
        <translation>“故障”标签页按时间顺序列出了它们。</translation>
    </message>
    <message>
        <source>How large is that process&apos;s heap?</source>
        <translation>该进程的堆有多大？</translation>
    </message>
    <message>
        <source>Container memory shows it.</source>
        <translation>可在“容器内存”中查看。</translation>
    </message>
    <message>
        <source>The logs begin</source>
        <translation>日志开始</translation>
    </message>
    <message>
        <source>Stage %1 starts: %2</source>
        <translation>Stage %1 开始：%2</translation>
    </message>
    <message>
        <source>First failure, %1</source>
        <translation>首个故障，%1</translation>
    </message>
    <message>
        <source>The logs end: %1</source>
        <translation>日志结束：%1</translation>
    </message>
    <message>
        <source>The run began on %1 and lasted %2.</source>
        <translation>本次运行开始于 %1，历时 %2。</translation>
    </message>
    <message>
        <source>Its containers held %1.</source>
        <translation>其容器共占用 %1。</translation>
    </message>
    <message>
        <source>Our conclusion</source>
        <translation>我们的结论</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>行动项</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Headroom&apos;s verdict</source>
        <translation>Headroom 的结论</translation>
    </message>
    <message>
        <source>Our conclusion: %1</source>
        <translation>我们的结论：%1</translation>
    </message>
    <message>
        <source>From the review</source>
        <translation>来自复盘</translation>
    </message>
    <message>
        <source>Why, by Headroom&apos;s verdict</source>
        <translation>原因（Headroom 的结论）</translation>
    </message>
    <message>
        <source>The first failure</source>
        <translation>首个故障</translation>
    </message>
    <message>
        <source>How it got here</source>
        <translation>来龙去脉</translation>
    </message>
    <message>
        <source>The fix, by Headroom&apos;s verdict</source>
        <translation>修复方案（Headroom 的结论）</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1 (owner: %2)</source>
        <translation>%1（负责人：%2）</translation>
    </message>
    <message>
        <source>Headroom&apos;s verdict: %1</source>
        <translation>Headroom 的结论：%1</translation>
    </message>
    <message>
        <source>What is then left can spill: fits.</source>
        <translation>届时剩下的部分可以溢写：够用。</translation>
    </message>
    <message>
        <source>Set the heap to 2.5 GiB (2560 MiB), and make it fit by changing only the cores.</source>
        <translation>把堆设为 2.5 GiB（2560 MiB），只改核数，让内存够用。</translation>
    </message>
    <message>
        <source>Keep that heap, run 4 cores, and make it fit.</source>
        <translation>保持该堆大小，使用 4 个核，让内存够用。</translation>
    </message>
    <message>
        <source>The input grows tenfold. Keep the job alive on 4 cores and the same heap.</source>
        <translation>输入增长到十倍。用 4 个核和同样的堆让作业跑通。</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>随后：%1</translation>
    </message>
    <message>
        <source>Headroom proposed another value: “%1”.</source>
        <translation>Headroom 建议的是另一个值：“%1”。</translation>
    </message>
    <message>
        <source>No memory failure, but an earlier run ran out of a heap of %1</source>
        <translation>无内存故障，但此前有一次运行耗尽了 %1 的堆</translation>
    </message>
    <message>
        <source>Its memory was tight.</source>
        <translation>其内存很紧张。</translation>
    </message>
    <message>
        <source>Over %1 good runs, the input grew to %2 its size.</source>
        <translation>在 %1 次正常运行中，输入增长到原来的 %2。</translation>
    </message>
</context>
<context>
    <name>headroom::PlanChart</name>
    <message>
        <source>Query plan</source>
        <translation>查询计划</translation>
    </message>
</context>
<context>
    <name>headroom::PlanPane</name>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Show the first plan</source>
        <translation>显示初始计划</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Wheel: zoom. Drag: pan. Double click or Space: fold.</source>
        <translation>滚轮：缩放。拖动：平移。双击或空格：折叠。</translation>
    </message>
    <message>
        <source>ran out</source>
        <translation>内存耗尽</translation>
    </message>
    <message>
        <source>holds memory</source>
        <translation>占用内存</translation>
    </message>
    <message>
        <source>adapted</source>
        <translation>自适应调整</translation>
    </message>
    <message>
        <source>query %1</source>
        <translation>查询 %1</translation>
    </message>
    <message>
        <source>choose a query</source>
        <translation>选择查询</translation>
    </message>
    <message>
        <source>Query plans are in the event log.</source>
        <translation>查询计划记录在事件日志中。</translation>
    </message>
    <message>
        <source>These logs hold no plan to show.</source>
        <translation>这些日志中没有可显示的计划。</translation>
    </message>
    <message>
        <source>This stage belongs to no SQL query. Its RDDs: %1.</source>
        <translation>此 Stage 不属于任何 SQL 查询。它的 RDD：%1。</translation>
    </message>
    <message>
        <source>Adaptive execution: %1</source>
        <translation>自适应执行：%1</translation>
    </message>
    <message>
        <source>No finished task reported its metrics.</source>
        <translation>没有已完成的任务报告其指标。</translation>
    </message>
    <message>
        <source>  a task: %1 to %2, median %3</source>
        <translation>  单个任务：%1 至 %2，中位数 %3</translation>
    </message>
</context>
<context>
    <name>headroom::Playground</name>
    <message>
        <source>Next exercise</source>
        <translation>下一个练习</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>练习 %1，共 %2 个</translation>
    </message>
</context>
<context>
    <name>headroom::Presenter</name>
    <message>
        <source>Previous scene</source>
        <translation>上一个场景</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>下一个场景</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Drop this scene</source>
        <translation>移除此场景</translation>
    </message>
</context>
<context>
    <name>headroom::ProcessChooser</name>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>all executors</source>
        <translation>所有 Executor</translation>
    </message>
</context>
<context>
    <name>headroom::QuestionBox</name>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Check my selection</source>
        <translation>检查我的选择</translation>
    </message>
    <message>
        <source>Select a task, a failure or a line in the views first.</source>
        <translation>请先在视图中选择一个任务、一个故障或一行日志。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>“%1” was tried on real Spark. What do you predict?</source>
        <translation>我们在真实的 Spark 上试过“%1”。你预测结果如何？</translation>
    </message>
    <message>
        <source>The job finishes</source>
        <translation>作业完成</translation>
    </message>
    <message>
        <source>The job fails</source>
        <translation>作业失败</translation>
    </message>
    <message>
        <source>The logs of that run cannot be read.</source>
        <translation>无法读取那次运行的日志。</translation>
    </message>
    <message>
        <source>It finished in %1.</source>
        <translation>作业完成，耗时 %1。</translation>
    </message>
    <message>
        <source>It failed. %1.</source>
        <translation>作业失败。%1。</translation>
    </message>
    <message>
        <source>As you predicted: %1</source>
        <translation>如你所料：%1</translation>
    </message>
    <message>
        <source>Not as you predicted: %1</source>
        <translation>与你的预测不同：%1</translation>
    </message>
    <message>
        <source>Compare with that run</source>
        <translation>与那次运行对比</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>正确。%1</translation>
    </message>
    <message>
        <source>Not this one. %1</source>
        <translation>不是这个。%1</translation>
    </message>
</context>
<context>
    <name>headroom::RunList</name>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Click one to open it.</source>
        <translation>点击一项即可打开。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s)</source>
        <translation>
            <numerusform>%Ln 个应用</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>History by job</source>
        <translation>各作业的历史</translation>
    </message>
</context>
<context>
    <name>headroom::SceneCard</name>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>行动项</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>Headroom&apos;s verdict</source>
        <translation>Headroom 的结论</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Why it helps</source>
        <translation>为什么有效</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>改动内容</translation>
    </message>
    <message>
        <source>What to expect</source>
        <translation>预期效果</translation>
    </message>
    <message>
        <source>If that is not enough</source>
        <translation>如果还不够</translation>
    </message>
    <message>
        <source>What would not help</source>
        <translation>无效做法</translation>
    </message>
</context>
<context>
    <name>headroom::Session</name>
    <message>
        <source>Those are the logs of the open run. Choose another run to compare with.</source>
        <translation>这些是当前已打开运行的日志。请选择另一次运行进行对比。</translation>
    </message>
    <message>
        <source>That holds several applications. Choose the logs of one.</source>
        <translation>其中包含多个应用。请只选择一个应用的日志。</translation>
    </message>
</context>
<context>
    <name>headroom::ShapesPane</name>
    <message>
        <source>Executor shapes</source>
        <translation>Executor 规格</translation>
    </message>
    <message>
        <source>Copy this shape as settings</source>
        <translation>将此规格复制为配置</translation>
    </message>
    <message>
        <source>Node memory</source>
        <translation>节点内存</translation>
    </message>
    <message>
        <source>Node cores</source>
        <translation>节点核数</translation>
    </message>
    <message>
        <source>Rounded up to</source>
        <translation>向上取整单位</translation>
    </message>
    <message>
        <source>What the cluster manager may hand out, after the system&apos;s share.</source>
        <translation>扣除系统占用后，集群管理器可分配的量。</translation>
    </message>
    <message>
        <source>YARN rounds each container up to a multiple of yarn.scheduler.minimum-allocation-mb.</source>
        <translation>YARN 会把每个容器向上取整为 yarn.scheduler.minimum-allocation-mb 的倍数。</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>On a node</source>
        <translation>每节点个数</translation>
    </message>
    <message>
        <source>Tasks on a node</source>
        <translation>每节点任务数</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Executors in all</source>
        <translation>Executor 总数</translation>
    </message>
    <message>
        <source>No executor that would do fits on this node.</source>
        <translation>此节点放不下任何够用的 Executor。</translation>
    </message>
    <message>
        <source>Shapes follow from the heap that the job needs, which is not known.</source>
        <translation>规格取决于作业所需的堆大小，而这一点尚不清楚。</translation>
    </message>
    <message>
        <source>As set, the container does not fit on this node.</source>
        <translation>按当前配置，此节点放不下该容器。</translation>
    </message>
    <message numerus="yes">
        <source>As set, %n container(s) fit on the node, leaving %1.</source>
        <translation>
            <numerusform>按当前配置，节点可容纳 %n 个容器，剩余 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::SizingCard</name>
    <message>
        <source>Try this size</source>
        <translation>试试这个大小</translation>
    </message>
    <message>
        <source>How much memory it needs</source>
        <translation>需要多少内存</translation>
    </message>
</context>
<context>
    <name>headroom::StagesPane</name>
    <message>
        <source>Tasks</source>
        <translation>任务数</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>数据倾斜</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Shuffle read</source>
        <translation>Shuffle 读取</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作内容</translation>
    </message>
    <message>
        <source>These logs show no stage. The event log, or the driver&apos;s log at INFO level, would.</source>
        <translation>这些日志中没有 Stage。事件日志或 INFO 级别的 Driver 日志中会有。</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>These logs show no job.</source>
        <translation>这些日志中没有作业。</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>This run has no SQL query.</source>
        <translation>本次运行没有 SQL 查询。</translation>
    </message>
    <message>
        <source>Queries are in the event log.</source>
        <translation>查询记录在事件日志中。</translation>
    </message>
    <message>
        <source>least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>25th percentile</source>
        <translation>第 25 百分位数</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>75th percentile</source>
        <translation>第 75 百分位数</translation>
    </message>
    <message>
        <source>most</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>No task of stage %1 finished.</source>
        <translation>Stage %1 没有已完成的任务。</translation>
    </message>
    <message>
        <source>Tasks of stage %1</source>
        <translation>Stage %1 的任务</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>Stages, jobs or queries</source>
        <translation>Stage、作业或查询</translation>
    </message>
    <message>
        <source>Worst stage</source>
        <translation>最严重的 Stage</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>四分位数</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>The one that ran out, or else the one with most failures, spill or memory</source>
        <translation>耗尽内存的那个；如果没有，则是故障、溢写或内存占用最多的那个</translation>
    </message>
</context>
<context>
    <name>headroom::StartPage</name>
    <message>
        <source>Why did this Spark job run out of memory?</source>
        <translation>这个 Spark 作业为什么内存溢出？</translation>
    </message>
    <message>
        <source>Drop event logs, driver logs, folders or archives here, or paste a stack trace. Nothing leaves this computer.</source>
        <translation>将事件日志、Driver 日志、文件夹或压缩包拖到此处，或粘贴堆栈跟踪。任何数据都不会离开本机。</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>学习课程</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Real incidents to look at</source>
        <translation>真实故障示例</translation>
    </message>
    <message>
        <source>One key holds most of the rows</source>
        <translation>一个 key 占了大部分行</translation>
    </message>
    <message>
        <source>A collect() fills the driver</source>
        <translation>collect() 撑满 Driver</translation>
    </message>
    <message>
        <source>Python outgrows its container</source>
        <translation>Python 超出容器上限</translation>
    </message>
    <message>
        <source>A healthy run</source>
        <translation>一次正常的运行</translation>
    </message>
    <message>
        <source>Where to get logs</source>
        <translation>从哪里获取日志</translation>
    </message>
    <message>
        <source>Any cluster</source>
        <translation>任意集群</translation>
    </message>
    <message>
        <source>The History Server&apos;s Download button, or the files in spark.eventLog.dir</source>
        <translation>History Server 的 Download 按钮，或 spark.eventLog.dir 中的文件</translation>
    </message>
    <message>
        <source>The cluster&apos;s log destination: its eventlog and driver folders</source>
        <translation>集群的日志目标位置：其中的 eventlog 和 driver 文件夹</translation>
    </message>
    <message>
        <source>The files in --spark-event-logs-path, and the job&apos;s CloudWatch log</source>
        <translation>--spark-event-logs-path 中的文件，以及作业的 CloudWatch 日志</translation>
    </message>
    <message>
        <source>The job run&apos;s log folder in S3: sparklogs and SPARK_DRIVER</source>
        <translation>该次作业运行在 S3 中的日志文件夹：sparklogs 和 SPARK_DRIVER</translation>
    </message>
    <message>
        <source>Logs that you open will be listed here.</source>
        <translation>打开过的日志会列在这里。</translation>
    </message>
</context>
<context>
    <name>headroom::StepHeader</name>
    <message>
        <source>%1: ruled out</source>
        <translation>%1：已排除</translation>
    </message>
</context>
<context>
    <name>headroom::StreamPane</name>
    <message>
        <source>Input rows</source>
        <translation>输入行数</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>State rows</source>
        <translation>状态行数</translation>
    </message>
    <message>
        <source>State size</source>
        <translation>状态大小</translation>
    </message>
    <message>
        <source>Removed rows</source>
        <translation>清除行数</translation>
    </message>
    <message>
        <source>Watermark&apos;s advance</source>
        <translation>水位线推进量</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>水位线</translation>
    </message>
    <message>
        <source>has not moved</source>
        <translation>未推进</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>These logs hold no progress report: no batch finished, or none was logged.</source>
        <translation>这些日志中没有进度报告：没有批次完成，或者没有记录下来。</translation>
    </message>
    <message>
        <source>stream %1</source>
        <translation>流 %1</translation>
    </message>
</context>
<context>
    <name>headroom::TableView</name>
    <message>
        <source>No row matches the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
</context>
<context>
    <name>headroom::TimelineChart</name>
    <message>
        <source>Stage timeline</source>
        <translation>Stage 时间线</translation>
    </message>
    <message>
        <source>Task %1, stage %2, partition %3
%4 after %5
Input: %6</source>
        <translation>任务 %1，Stage %2，分区 %3
%4，耗时 %5
输入：%6</translation>
    </message>
    <message>
        <source>Stage %1: %2
Tasks: %3
Duration: %4
%5</source>
        <translation>Stage %1：%2
任务数：%3
耗时：%4
%5</translation>
    </message>
</context>
<context>
    <name>headroom::TimelineView</name>
    <message>
        <source>Stage timeline</source>
        <translation>Stage 时间线</translation>
    </message>
    <message>
        <source>These logs have no stage with a time. The event log, or the driver&apos;s log at INFO level, would fill this view.</source>
        <translation>这些日志中没有带时间的 Stage。添加事件日志或 INFO 级别的 Driver 日志后，此视图才有内容。</translation>
    </message>
    <message>
        <source>wheel: zoom    drag: pan    Shift+drag: select</source>
        <translation>滚轮：缩放    拖动：平移    Shift+拖动：选择</translation>
    </message>
    <message>
        <source>    F: first failure</source>
        <translation>    F：首个故障</translation>
    </message>
    <message>
        <source>selected stage</source>
        <translation>所选 Stage</translation>
    </message>
    <message>
        <source>other stages</source>
        <translation>其他 Stage</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>headroom::VerdictView</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>How much?</source>
        <translation>需要多少？</translation>
    </message>
    <message>
        <source>The line of the job&apos;s code</source>
        <translation>作业代码中对应的行</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Record your own conclusion…</source>
        <translation>记录你自己的结论…</translation>
    </message>
</context>
<context>
    <name>headroom::View</name>
    <message>
        <source>Maximise this view</source>
        <translation>最大化此视图</translation>
    </message>
</context>
<context>
    <name>headroom::WhatIfPanel</name>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Off-heap</source>
        <translation>堆外</translation>
    </message>
    <message>
        <source>Python memory</source>
        <translation>Python 内存</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Memory fraction</source>
        <translation>内存比例</translation>
    </message>
    <message>
        <source>Storage fraction</source>
        <translation>存储比例</translation>
    </message>
    <message>
        <source>Shuffle partitions</source>
        <translation>Shuffle 分区数</translation>
    </message>
    <message>
        <source>Copy as settings</source>
        <translation>复制为配置</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>If the keys are even, each task reads %1.</source>
        <translation>如果 key 分布均匀，每个任务读取 %1。</translation>
    </message>
</context>
<context>
    <name>headroom::Workbench</name>
    <message>
        <source>Add a scene</source>
        <translation>添加场景</translation>
    </message>
    <message>
        <source>What should the room take from this view? One sentence:</source>
        <translation>希望听众从此视图中记住什么？用一句话说明：</translation>
    </message>
</context>
</TS>
