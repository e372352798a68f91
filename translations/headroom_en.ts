<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>PlanPainter</name>
    <message numerus="yes">
        <source>%Ln more folded</source>
        <translation>
            <numerusform>%Ln more folded</numerusform>
            <numerusform>%Ln more folded</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message numerus="yes">
        <source>%n damaged event(s) left out, the first on this line.</source>
        <translation>
            <numerusform>%n damaged event left out, on this line.</numerusform>
            <numerusform>%n damaged events left out, the first on this line.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message numerus="yes">
        <source>%Ln stage(s) in sight</source>
        <translation>
            <numerusform>%Ln stage in sight</numerusform>
            <numerusform>%Ln stages in sight</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::FailurePane</name>
    <message numerus="yes">
        <source>All %Ln</source>
        <comment>failures</comment>
        <translation>
            <numerusform>All %Ln</numerusform>
            <numerusform>All %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln frame</numerusform>
            <numerusform>%Ln frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::HistogramChart</name>
    <message numerus="yes">
        <source>partition %1, failed %n time(s)</source>
        <translation>
            <numerusform>partition %1, failed %n time</numerusform>
            <numerusform>partition %1, failed %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln finished</numerusform>
            <numerusform>%Ln finished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s), from %1 to %2</source>
        <translation>
            <numerusform>%Ln task, from %1 to %2</numerusform>
            <numerusform>%Ln tasks, from %1 to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read no record</source>
        <translation>
            <numerusform>%Ln read no record</numerusform>
            <numerusform>%Ln read no record</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) read no record, and do not count in the median.</source>
        <translation>
            <numerusform>%Ln task read no record, and does not count in the median.</numerusform>
            <numerusform>%Ln tasks read no record, and do not count in the median.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::HistoryPage</name>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln job</numerusform>
            <numerusform>%Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::LogArea</name>
    <message numerus="yes">
        <source>%n more frame(s)</source>
        <translation>
            <numerusform>%n more frame</numerusform>
            <numerusform>%n more frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::LogPane</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::MemoryChart</name>
    <message numerus="yes">
        <source>%n task(s) at once: each gets up to %1 of execution memory</source>
        <translation>
            <numerusform>%n task at a time: it gets up to %1 of execution memory</numerusform>
            <numerusform>%n tasks at once: each gets up to %1 of execution memory</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::NoticeBar</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s), in the Notes tab</source>
        <translation>
            <numerusform>%Ln note, in the Notes tab</numerusform>
            <numerusform>%Ln notes, in the Notes tab</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::Phrase</name>
    <message numerus="yes">
        <source>%1 heap, %n task(s) at once.</source>
        <translation>
            <numerusform>%1 heap, %n task at a time.</numerusform>
            <numerusform>%1 heap, %n tasks at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cached dataset(s) served only one job.</source>
        <translation>
            <numerusform>%n cached dataset served only one job.</numerusform>
            <numerusform>%n cached datasets served only one job.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) did not fit in the cache. That costs time, not the job.</source>
        <translation>
            <numerusform>%n block did not fit in the cache. That costs time, not the job.</numerusform>
            <numerusform>%n blocks did not fit in the cache. That costs time, not the job.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %n task(s) at once in each heap</source>
        <translation>
            <numerusform>Run %n task at a time in each heap</numerusform>
            <numerusform>Run %n tasks at once in each heap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A coalesce packs all the work into %n task(s).</source>
        <translation>
            <numerusform>A coalesce packs all the work into %n task.</numerusform>
            <numerusform>A coalesce packs all the work into %n tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more repeat it or follow from it.</source>
        <translation>
            <numerusform>%Ln more repeats it or follows from it.</numerusform>
            <numerusform>%Ln more repeat it or follow from it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n file(s) in each batch</source>
        <translation>
            <numerusform>Take %n file in each batch</numerusform>
            <numerusform>Take %n files in each batch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n batch(es) finished before this one.</source>
        <translation>
            <numerusform>%n batch finished before this one.</numerusform>
            <numerusform>%n batches finished before this one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more setting(s) changed.</source>
        <translation>
            <numerusform>%n more setting changed.</numerusform>
            <numerusform>%n more settings changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At this pace, that is about %n run(s) from now.</source>
        <translation>
            <numerusform>At this pace, that is the next run.</numerusform>
            <numerusform>At this pace, that is about %n runs from now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in about %n run(s)</source>
        <translation>
            <numerusform>in the next run</numerusform>
            <numerusform>in about %n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln executor(s) lost</source>
        <translation>
            <numerusform>%Ln executor lost</numerusform>
            <numerusform>%Ln executors lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more task(s) failed</source>
        <translation>
            <numerusform>%Ln more task failed</numerusform>
            <numerusform>%Ln more tasks failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fetch failure(s)</source>
        <translation>
            <numerusform>%Ln fetch failure</numerusform>
            <numerusform>%Ln fetch failures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %Ln collection(s) in the GC log.</source>
        <translation>
            <numerusform>From %Ln collection in the GC log.</numerusform>
            <numerusform>From %Ln collections in the GC log.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of %Ln sample(s) is the peak of a task or a stage, drawn at its end.</source>
        <translation>
            <numerusform>The only sample is the peak of a task or a stage, drawn at its end.</numerusform>
            <numerusform>Each of %Ln samples is the peak of a task or a stage, drawn at its end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Small partitions were merged in %n shuffle(s).</source>
        <translation>
            <numerusform>Small partitions were merged in %n shuffle.</numerusform>
            <numerusform>Small partitions were merged in %n shuffles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skewed partitions were split in %n shuffle(s).</source>
        <translation>
            <numerusform>Skewed partitions were split in %n shuffle.</numerusform>
            <numerusform>Skewed partitions were split in %n shuffles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed: %1 and %Ln more.</source>
        <translation>
            <numerusform>Changed: %1 and %Ln more.</numerusform>
            <numerusform>Changed: %1 and %Ln more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::RunList</name>
    <message numerus="yes">
        <source>%Ln application(s)</source>
        <translation>
            <numerusform>%Ln application</numerusform>
            <numerusform>%Ln applications</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::ShapesPane</name>
    <message numerus="yes">
        <source>As set, %n container(s) fit on the node, leaving %1.</source>
        <translation>
            <numerusform>As set, %n container fits on the node, leaving %1.</numerusform>
            <numerusform>As set, %n containers fit on the node, leaving %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
