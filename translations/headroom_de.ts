<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Commands</name>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>The rerun, or the last good run, to compare with.</source>
        <translation>Der Folgelauf oder der letzte gute Lauf für den Vergleich.</translation>
    </message>
    <message>
        <source>Replace hosts, users and paths with aliases.</source>
        <translation>Hosts, Benutzer und Pfade durch Aliasse ersetzen.</translation>
    </message>
    <message>
        <source>The screenshot&apos;s size (1440x900).</source>
        <translation>Die Größe des Screenshots (1440x900).</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light oder dark.</translation>
    </message>
    <message>
        <source>Take the screenshot in presentation mode.</source>
        <translation>Den Screenshot im Präsentationsmodus aufnehmen.</translation>
    </message>
    <message>
        <source>The scene to present, from 1.</source>
        <translation>Die zu zeigende Szene, ab 1.</translation>
    </message>
    <message>
        <source>en, de, es or zh_CN.</source>
        <translation>en, de, es oder zh_CN.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Finds out why an Apache Spark job ran out of memory.</source>
        <translation>Findet heraus, warum einem Apache-Spark-Job der Speicher ausging.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Das Fenster öffnen.</translation>
    </message>
    <message>
        <source>Print the verdict, evidence and fixes.</source>
        <translation>Diagnose, Belege und Fixes ausgeben.</translation>
    </message>
    <message>
        <source>Say whether the rerun cured the failure.</source>
        <translation>Angeben, ob der Fehler im Folgelauf behoben ist.</translation>
    </message>
    <message>
        <source>Write .html, .pdf, .md or a .headroom case file.</source>
        <translation>.html, .pdf, .md oder eine .headroom-Falldatei schreiben.</translation>
    </message>
    <message>
        <source>Save the window as a .png.</source>
        <translation>Das Fenster als .png speichern.</translation>
    </message>
    <message>
        <source>PATH is a file, a folder, an archive, or - for standard input.
diagnose exits with 0 for no memory failure, 1 for one found or suspected, and 2 if nothing could be read.</source>
        <translation>PATH ist eine Datei, ein Ordner, ein Archiv oder - für die Standardeingabe.
diagnose endet mit 0 ohne Speicherfehler, mit 1 bei einem gefundenen oder vermuteten und mit 2, wenn nichts lesbar war.</translation>
    </message>
    <message>
        <source>--language takes en, de, es or zh_CN.</source>
        <translation>--language erwartet en, de, es oder zh_CN.</translation>
    </message>
    <message>
        <source>--%1 does not go with this command. See headroom --help.</source>
        <translation>--%1 passt nicht zu diesem Befehl. Siehe headroom --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. &quot;headroom diagnose PATH&quot; needs none.</source>
        <translation>Es gibt kein Display für das Fenster. &quot;headroom diagnose PATH&quot; braucht keines.</translation>
    </message>
    <message>
        <source>%1 holds several applications. Give the files of one.</source>
        <translation>%1 enthält mehrere Anwendungen. Geben Sie die Dateien einer einzigen an.</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme erwartet light oder dark.</translation>
    </message>
    <message>
        <source>Give at least one PATH. See headroom --help.</source>
        <translation>Geben Sie mindestens einen PATH an. Siehe headroom --help.</translation>
    </message>
    <message>
        <source>Give two paths: BEFORE and AFTER.</source>
        <translation>Geben Sie zwei Pfade an: BEFORE und AFTER.</translation>
    </message>
    <message>
        <source>Give a PATH, and --out with a name that ends in .html, .pdf, .md or .headroom.</source>
        <translation>Geben Sie einen PATH an sowie --out mit einem Namen, der auf .html, .pdf, .md oder .headroom endet.</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>%1 wurde nicht gespeichert: %2</translation>
    </message>
    <message>
        <source>Give --out with a name that ends in .png.</source>
        <translation>Geben Sie --out mit einem Namen an, der auf .png endet.</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, from 960x600 to 8000x8000.</source>
        <translation>--size erwartet BREITExHÖHE, von 960x600 bis 8000x8000.</translation>
    </message>
    <message>
        <source>The result could not be written: %1</source>
        <translation>Das Ergebnis konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Print the history&apos;s jobs as CSV.</source>
        <translation>Die Jobs der Historie als CSV ausgeben.</translation>
    </message>
    <message>
        <source>The history of this job alone.</source>
        <translation>Nur die Historie dieses Jobs.</translation>
    </message>
    <message>
        <source>Group runs into jobs, and say when each will run out.</source>
        <translation>Läufe zu Jobs gruppieren und angeben, wann jedem der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>Geben Sie --json oder --csv an, nicht beides.</translation>
    </message>
    <message>
        <source>These logs hold no job named %1.</source>
        <translation>Diese Logs enthalten keinen Job namens %1.</translation>
    </message>
    <message>
        <source>The view to take the screenshot of: failure, log, memory, stages, plan, stream, tasks, executors, cache, settings, timeline, histogram, container, checklist or sizing.</source>
        <translation>Die Ansicht für den Screenshot: failure, log, memory, stages, plan, stream, tasks, executors, cache, settings, timeline, histogram, container, checklist oder sizing.</translation>
    </message>
    <message>
        <source>--view takes the name of a view. See headroom --help.</source>
        <translation>--view erwartet den Namen einer Ansicht. Siehe headroom --help.</translation>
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
        <translation>Der Prozess, der Ihr Programm ausführt, die Arbeit plant und Tasks verteilt. Alles, was Sie per Collect holen oder per Broadcast verteilen, muss in seinen Speicher passen.</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Executor</translation>
    </message>
    <message>
        <source>A Java process that runs tasks and keeps cached data. It runs several tasks at once, and they all share its heap.</source>
        <translation>Ein Java-Prozess, der Tasks ausführt und gecachte Daten hält. Er führt mehrere Tasks zugleich aus, die sich alle seinen Heap teilen.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>A set of tasks that run the same code, each on its own partition. A shuffle ends one stage and feeds the next.</source>
        <translation>Eine Menge von Tasks, die denselben Code ausführen, jeder auf seiner eigenen Partition. Ein Shuffle beendet eine Stage und speist die nächste.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>The work of one stage on one partition. On a cluster, Spark tries a failing task four times by default before it aborts the job.</source>
        <translation>Die Arbeit einer Stage an einer Partition. Auf einem Cluster versucht Spark einen scheiternden Task standardmäßig viermal, bevor es den Job abbricht.</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>The slice of data that one task processes. Whether a task fits in memory depends on its own slice, not on the size of the whole table.</source>
        <translation>Der Teil der Daten, den ein Task verarbeitet. Ob ein Task in den Speicher passt, hängt von seinem Teil ab, nicht von der Größe der ganzen Tabelle.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>The exchange of rows between stages that brings equal keys into one partition. Joins and groupings usually need one. One stage writes compressed files, and the next fetches them.</source>
        <translation>Der Austausch von Zeilen zwischen Stages, der gleiche Schlüssel in eine Partition bringt. Joins und Gruppierungen brauchen meist einen. Eine Stage schreibt komprimierte Dateien, die nächste holt sie ab.</translation>
    </message>
    <message>
        <source>Adaptive query execution (AQE)</source>
        <translation>Adaptive Query Execution (AQE)</translation>
    </message>
    <message>
        <source>Spark revises a SQL plan between stages, using measured shuffle sizes. It can merge small partitions, change a join&apos;s strategy and split some skewed join partitions. It does not split an aggregate or a window.</source>
        <translation>Spark überarbeitet einen SQL-Plan zwischen den Stages anhand gemessener Shuffle-Größen. Es kann kleine Partitionen zusammenlegen, die Join-Strategie ändern und manche Join-Partitionen mit Skew aufteilen. Aggregationen und Windows teilt es nicht auf.</translation>
    </message>
    <message>
        <source>Fetch failure</source>
        <translation>Fetch-Fehler</translation>
    </message>
    <message>
        <source>A task could not get shuffle data from an earlier stage. Usually the executor that held the data had already died, so look for that earlier loss.</source>
        <translation>Ein Task konnte Shuffle-Daten einer früheren Stage nicht abholen. Meist war der Executor mit den Daten schon ausgefallen; suchen Sie also diesen früheren Verlust.</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Heap</translation>
    </message>
    <message>
        <source>The memory in which a Java process keeps its objects. Its size is fixed at start by spark.executor.memory or spark.driver.memory. When an object no longer fits, Java throws OutOfMemoryError.</source>
        <translation>Der Speicher, in dem ein Java-Prozess seine Objekte hält. Seine Größe wird beim Start durch spark.executor.memory oder spark.driver.memory festgelegt. Passt ein Objekt nicht mehr hinein, wirft Java einen OutOfMemoryError.</translation>
    </message>
    <message>
        <source>Reserved memory</source>
        <translation>Reservierter Speicher</translation>
    </message>
    <message>
        <source>A fixed 300 MiB that Spark subtracts from the heap before it sizes execution and storage memory. Nothing is really set aside: any object can use that space.</source>
        <translation>Feste 300 MiB, die Spark vom Heap abzieht, bevor es Execution- und Storage-Speicher bemisst. Wirklich freigehalten wird nichts: Jedes Objekt kann diesen Platz nutzen.</translation>
    </message>
    <message>
        <source>Execution memory</source>
        <translation>Execution-Speicher</translation>
    </message>
    <message>
        <source>The part of the heap that Spark hands to sorts, joins and aggregations. It shares one region with storage and can evict cached blocks down to the protected amount. Most operators spill to disk when it runs short.</source>
        <translation>Der Teil des Heaps, den Spark an Sortierungen, Joins und Aggregationen vergibt. Er teilt sich einen Bereich mit Storage und kann gecachte Blöcke bis auf die geschützte Menge verdrängen. Wird er knapp, lagern die meisten Operatoren auf die Platte aus (Spill).</translation>
    </message>
    <message>
        <source>Storage memory</source>
        <translation>Storage-Speicher</translation>
    </message>
    <message>
        <source>The part of the heap that holds cached and broadcast blocks. It may borrow free execution memory, but it never evicts a running task&apos;s data.</source>
        <translation>Der Teil des Heaps für Cache- und Broadcast-Blöcke. Er darf freien Execution-Speicher leihen, verdrängt aber nie die Daten eines laufenden Tasks.</translation>
    </message>
    <message>
        <source>User memory</source>
        <translation>User-Speicher</translation>
    </message>
    <message>
        <source>The heap left after reserved, execution and storage memory. It is meant for your own objects, file buffers and lists being built. Spark neither tracks nor limits them, so they can fill the heap unnoticed.</source>
        <translation>Der Heap, der nach reserviertem, Execution- und Storage-Speicher übrig bleibt. Er ist für Ihre eigenen Objekte, Dateipuffer und entstehende Listen gedacht. Spark erfasst und begrenzt sie nicht, sie können den Heap also unbemerkt füllen.</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Room in the container beyond the heap, for Java&apos;s own needs, network buffers and Python workers. The default is usually 10% of the heap, and at least 384 MiB. Only the container&apos;s total is enforced.</source>
        <translation>Platz im Container über den Heap hinaus, für Javas Eigenbedarf, Netzwerkpuffer und Python-Worker. Standard sind meist 10&#xa0;% des Heaps, mindestens aber 384 MiB. Durchgesetzt wird nur die Gesamtgröße des Containers.</translation>
    </message>
    <message>
        <source>Off-heap memory</source>
        <translation>Off-Heap-Speicher</translation>
    </message>
    <message>
        <source>An optional region outside the heap that Spark manages itself. When it is on, SQL sorts and hash tables take their pages from it alone, and cannot fall back on the heap.</source>
        <translation>Ein optionaler Bereich außerhalb des Heaps, den Spark selbst verwaltet. Ist er aktiv, beziehen SQL-Sortierungen und Hashtabellen ihre Pages nur von dort und können nicht auf den Heap ausweichen.</translation>
    </message>
    <message>
        <source>Python memory</source>
        <translation>Python-Speicher</translation>
    </message>
    <message>
        <source>Python functions run in worker processes outside the heap, at least one for each running task. They count toward the container, and have no limit of their own unless spark.executor.pyspark.memory is set.</source>
        <translation>Python-Funktionen laufen in Worker-Prozessen außerhalb des Heaps, mindestens einem je laufendem Task. Sie zählen zum Container und haben kein eigenes Limit, sofern spark.executor.pyspark.memory nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>The memory limit on an executor or driver together with its child processes. For an executor it is heap plus overhead, plus any off-heap and Python allowance. YARN and Kubernetes kill a container that passes it.</source>
        <translation>Das Speicherlimit für einen Executor oder Driver samt Kindprozessen. Beim Executor ist es Heap plus Overhead, gegebenenfalls plus Off-Heap- und Python-Kontingent. YARN und Kubernetes killen einen Container, der es überschreitet.</translation>
    </message>
    <message>
        <source>A task&apos;s share</source>
        <translation>Anteil eines Tasks</translation>
    </message>
    <message>
        <source>The most execution memory one task can get: the pool divided by the tasks using it. A lone task may take it all; with four running, each gets at most a quarter.</source>
        <translation>So viel Execution-Speicher kann ein Task höchstens bekommen: der Pool geteilt durch die Tasks, die ihn nutzen. Ein einzelner Task darf alles nehmen; laufen vier, erhält jeder höchstens ein Viertel.</translation>
    </message>
    <message>
        <source>Peak heap</source>
        <translation>Heap-Spitze</translation>
    </message>
    <message>
        <source>The highest heap use that was sampled. It includes garbage not yet collected, so a high peak alone proves little. Zero means that no sample was taken.</source>
        <translation>Die höchste gemessene Heap-Belegung. Sie enthält noch nicht bereinigte Objekte, ein hoher Wert allein beweist also wenig. Null heißt, dass nicht gemessen wurde.</translation>
    </message>
    <message>
        <source>Peak execution memory</source>
        <translation>Spitze des Execution-Speichers</translation>
    </message>
    <message>
        <source>The most memory that Spark was seen to grant to sorts, joins and aggregations. Objects that Spark does not track are left out, so the heap can fill while this stays low.</source>
        <translation>Der höchste beobachtete Speicher, den Spark an Sortierungen, Joins und Aggregationen vergab. Objekte, die Spark nicht erfasst, fehlen darin; der Heap kann also volllaufen, während dieser Wert niedrig bleibt.</translation>
    </message>
    <message>
        <source>Peak storage memory</source>
        <translation>Spitze des Storage-Speichers</translation>
    </message>
    <message>
        <source>The most memory seen in use for cached and broadcast blocks. Different peaks happen at different moments, so do not add this to the others.</source>
        <translation>Die höchste beobachtete Belegung durch Cache- und Broadcast-Blöcke. Die Spitzen treten zu verschiedenen Zeiten auf; addieren Sie diese also nicht zu den anderen.</translation>
    </message>
    <message>
        <source>Peak resident memory (RSS)</source>
        <translation>Spitze des residenten Speichers (RSS)</translation>
    </message>
    <message>
        <source>The most physical memory that the Java or Python processes were seen to hold. A container limit applies to their sum. The last sample before a kill can be well below the true peak.</source>
        <translation>Der höchste beobachtete physische Speicher der Java- oder Python-Prozesse. Ein Container-Limit gilt für ihre Summe. Die letzte Messung vor einem Kill kann weit unter der wahren Spitze liegen.</translation>
    </message>
    <message>
        <source>Task input</source>
        <translation>Task-Input</translation>
    </message>
    <message>
        <source>The bytes a task read from files and from the shuffle. They are usually compressed, so the same rows can take many times more room in memory.</source>
        <translation>Die Bytes, die ein Task aus Dateien und dem Shuffle gelesen hat. Sie sind meist komprimiert; im Speicher können dieselben Zeilen ein Vielfaches belegen.</translation>
    </message>
    <message>
        <source>Records read</source>
        <translation>Gelesene Records</translation>
    </message>
    <message>
        <source>The number of rows a task read. After a partial aggregation one record can hold a huge list, so check the bytes as well.</source>
        <translation>Die Zahl der Zeilen, die ein Task gelesen hat. Nach einer Teilaggregation kann ein Record eine riesige Liste enthalten; prüfen Sie also auch die Bytes.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long a task ran. One slow task among quick ones suggests skew, though a slow host or garbage collection can look the same.</source>
        <translation>Wie lange ein Task lief. Ein langsamer Task unter schnellen deutet auf Skew hin, doch ein langsamer Host oder Garbage Collection kann genauso aussehen.</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Data that a task moved to disk because its execution memory ran short. Spilling is slow but normal: it is how Spark avoids running out.</source>
        <translation>Daten, die ein Task auf die Platte ausgelagert hat, weil sein Execution-Speicher knapp wurde. Spill ist langsam, aber normal: So vermeidet Spark, dass der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>Task peak memory</source>
        <translation>Speicherspitze eines Tasks</translation>
    </message>
    <message>
        <source>The most execution memory that Spark recorded for a task&apos;s sorts, joins and aggregations. It leaves out your own objects and Python.</source>
        <translation>Der höchste Execution-Speicher, den Spark für Sortierungen, Joins und Aggregationen eines Tasks erfasst hat. Ihre eigenen Objekte und Python fehlen darin.</translation>
    </message>
    <message>
        <source>Garbage collection (GC) time</source>
        <translation>Zeit für Garbage Collection (GC)</translation>
    </message>
    <message>
        <source>Time that Java spent freeing memory while the task ran. Tasks in one executor share the same pauses. A large part of the run time suggests a nearly full heap.</source>
        <translation>Zeit, in der Java Speicher freigab, während der Task lief. Tasks in einem Executor erleben dieselben Pausen. Ein großer Anteil an der Laufzeit deutet auf einen fast vollen Heap hin.</translation>
    </message>
    <message>
        <source>Result size</source>
        <translation>Ergebnisgröße</translation>
    </message>
    <message>
        <source>The bytes a task sent back to the driver. Collected rows travel compressed and can grow a hundredfold when the driver unpacks them.</source>
        <translation>Die Bytes, die ein Task an den Driver zurückgeschickt hat. Eingesammelte Zeilen werden komprimiert übertragen und können beim Entpacken im Driver auf das Hundertfache wachsen.</translation>
    </message>
    <message>
        <source>Shuffle write</source>
        <translation>Shuffle-Write</translation>
    </message>
    <message>
        <source>The compressed bytes a task wrote for the next stage. The total tells you how much that stage must read, even if none of its tasks finishes.</source>
        <translation>Die komprimierten Bytes, die ein Task für die nächste Stage geschrieben hat. Die Summe zeigt, wie viel diese Stage lesen muss, selbst wenn keiner ihrer Tasks fertig wird.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>The middle value: half the tasks lie below it and half above. One huge task hardly moves it, so it shows what is typical.</source>
        <translation>Der mittlere Wert: Die Hälfte der Tasks liegt darunter, die Hälfte darüber. Ein riesiger Task verschiebt ihn kaum, er zeigt also das Typische.</translation>
    </message>
    <message>
        <source>95th percentile (p95)</source>
        <translation>95. Perzentil (p95)</translation>
    </message>
    <message>
        <source>The value that 95% of the tasks do not exceed. A maximum far above it means that only a few tasks are unusual.</source>
        <translation>Der Wert, den 95&#xa0;% der Tasks nicht überschreiten. Liegt das Maximum weit darüber, sind nur wenige Tasks auffällig.</translation>
    </message>
    <message>
        <source>Target band</source>
        <translation>Zielbereich</translation>
    </message>
    <message>
        <source>128 to 200 MiB of input for each task: a rule of thumb, not a limit. Aim lower when the heap is small or the rows grow a lot in memory.</source>
        <translation>128 bis 200 MiB Input je Task: eine Faustregel, kein Limit. Bleiben Sie darunter, wenn der Heap klein ist oder die Zeilen im Speicher stark wachsen.</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>Abgeleitet</translation>
    </message>
    <message>
        <source>Worked out from other figures, not measured. A task that died often leaves no metrics; its input is then what the earlier stages wrote, less what the other tasks read.</source>
        <translation>Aus anderen Werten berechnet, nicht gemessen. Ein abgestürzter Task hinterlässt oft keine Metriken; sein Input ist dann, was die früheren Stages schrieben, abzüglich dessen, was die anderen Tasks lasen.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Driver heap</source>
        <translation>Driver-Heap</translation>
    </message>
    <message>
        <source>The driver&apos;s Java heap ran out, often while collecting rows or building a broadcast table. Every task may still have succeeded. Larger executors cannot help.</source>
        <translation>Der Java-Heap des Drivers lief voll, oft beim Einsammeln von Zeilen oder beim Aufbau einer Broadcast-Tabelle. Trotzdem können alle Tasks erfolgreich gewesen sein. Größere Executors helfen nicht.</translation>
    </message>
    <message>
        <source>Result size limit</source>
        <translation>Ergebnislimit</translation>
    </message>
    <message>
        <source>The results of a stage&apos;s tasks added up to more than spark.driver.maxResultSize. Spark stopped the job to protect the driver; no memory had run out.</source>
        <translation>Die Ergebnisse der Tasks einer Stage überstiegen zusammen spark.driver.maxResultSize. Spark stoppte den Job zum Schutz des Drivers; der Speicher war nicht ausgegangen.</translation>
    </message>
    <message>
        <source>Broadcast limit</source>
        <translation>Broadcast-Limit</translation>
    </message>
    <message>
        <source>A broadcast table passed Spark&apos;s cap of 8 GiB, or its cap on rows, at most 512 million. More memory does not lift either. Change the join.</source>
        <translation>Eine Broadcast-Tabelle überschritt Sparks Grenze von 8 GiB oder die Zeilengrenze von höchstens 512 Millionen. Mehr Speicher hebt keine davon auf. Ändern Sie den Join.</translation>
    </message>
    <message>
        <source>Driver container</source>
        <translation>Driver-Container</translation>
    </message>
    <message>
        <source>The driver and its Python process together passed their memory limit and were killed from outside. The logs often just stop.</source>
        <translation>Der Driver und sein Python-Prozess überschritten zusammen ihr Speicherlimit und wurden von außen gekillt. Die Logs brechen oft einfach ab.</translation>
    </message>
    <message>
        <source>Driver native memory</source>
        <translation>Nativer Driver-Speicher</translation>
    </message>
    <message>
        <source>The driver ran out of something outside its heap: direct buffers, Metaspace for classes, or threads. The error message names which.</source>
        <translation>Dem Driver ging etwas außerhalb seines Heaps aus: Direct Buffers, Metaspace für Klassen oder Threads. Die Fehlermeldung sagt, was.</translation>
    </message>
    <message>
        <source>Executor heap</source>
        <translation>Executor-Heap</translation>
    </message>
    <message>
        <source>A task could not get heap memory: either Java&apos;s heap was full, or the task&apos;s share of execution memory ran out. In local mode, tasks use the driver&apos;s heap.</source>
        <translation>Ein Task bekam keinen Heap-Speicher: Entweder war Javas Heap voll, oder sein Anteil am Execution-Speicher war erschöpft. Im lokalen Modus nutzen Tasks den Heap des Drivers.</translation>
    </message>
    <message>
        <source>Executor container</source>
        <translation>Executor-Container</translation>
    </message>
    <message>
        <source>An executor and its Python workers together passed their memory limit and were killed from outside. Java throws no error, and the heap may be nearly empty.</source>
        <translation>Ein Executor und seine Python-Worker überschritten zusammen ihr Speicherlimit und wurden von außen gekillt. Java wirft keinen Fehler, und der Heap kann fast leer sein.</translation>
    </message>
    <message>
        <source>Executor native memory</source>
        <translation>Nativer Executor-Speicher</translation>
    </message>
    <message>
        <source>An executor ran out of something outside its heap: direct buffers, Metaspace for classes, or threads. The error message names which.</source>
        <translation>Einem Executor ging etwas außerhalb seines Heaps aus: Direct Buffers, Metaspace für Klassen oder Threads. Die Fehlermeldung sagt, was.</translation>
    </message>
    <message>
        <source>Python worker</source>
        <translation>Python-Worker</translation>
    </message>
    <message>
        <source>A Python process running your function could not allocate memory, typically at the limit set by spark.executor.pyspark.memory. A larger Java heap cannot help.</source>
        <translation>Ein Python-Prozess, der Ihre Funktion ausführte, konnte keinen Speicher belegen, meist wegen des Limits aus spark.executor.pyspark.memory. Ein größerer Java-Heap hilft nicht.</translation>
    </message>
    <message>
        <source>No memory failure</source>
        <translation>Kein Speicherfehler</translation>
    </message>
    <message>
        <source>These logs show no memory limit being crossed. If the job failed, look at its first error for another reason.</source>
        <translation>Diese Logs zeigen kein überschrittenes Speicherlimit. Ist der Job gescheitert, suchen Sie in seinem ersten Fehler nach einem anderen Grund.</translation>
    </message>
    <message>
        <source>Unknown limit</source>
        <translation>Unbekanntes Limit</translation>
    </message>
    <message>
        <source>The failure may be about memory, but these logs cannot tell. The log of the process that died usually settles it.</source>
        <translation>Es kann am Speicher liegen, doch diese Logs lassen es offen. Das Log des ausgefallenen Prozesses klärt es meist.</translation>
    </message>
    <message>
        <source>Too much collected</source>
        <translation>Zu viel eingesammelt</translation>
    </message>
    <message>
        <source>An action such as collect() or toPandas() brought too many rows to the driver. Write them out from the executors, or aggregate or limit them first.</source>
        <translation>Eine Aktion wie collect() oder toPandas() holte zu viele Zeilen zum Driver. Schreiben Sie sie von den Executors aus, oder aggregieren oder begrenzen Sie sie vorher.</translation>
    </message>
    <message>
        <source>Broadcast too large</source>
        <translation>Broadcast zu groß</translation>
    </message>
    <message>
        <source>A table sent whole to every executor did not fit. The driver builds it on its heap, and each executor keeps a copy. It can be far larger there than on disk.</source>
        <translation>Eine Tabelle, die vollständig an jeden Executor geht, passte nicht. Der Driver baut sie auf seinem Heap auf, und jeder Executor hält eine Kopie. Dort kann sie weit größer sein als auf der Platte.</translation>
    </message>
    <message>
        <source>Driver bookkeeping</source>
        <translation>Verwaltungsdaten des Drivers</translation>
    </message>
    <message>
        <source>The driver filled up with what it keeps about the work: very many tasks or files, a long plan or lineage, large closures or growing accumulators.</source>
        <translation>Der Driver lief mit dem voll, was er über die Arbeit festhält: sehr viele Tasks oder Dateien, ein langer Plan oder eine lange Lineage, große Closures oder wachsende Akkumulatoren.</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Skew</translation>
    </message>
    <message>
        <source>A few partitions hold far more than the rest, usually because one key is very common. Their tasks fail again and again while the others finish.</source>
        <translation>Wenige Partitionen enthalten weit mehr als der Rest, meist weil ein Schlüssel sehr häufig ist. Ihre Tasks scheitern immer wieder, während die anderen fertig werden.</translation>
    </message>
    <message>
        <source>Partitions too large</source>
        <translation>Partitionen zu groß</translation>
    </message>
    <message>
        <source>The rows are ordinary and evenly spread, but there are too many in every partition. More partitions give each task less to hold.</source>
        <translation>Die Zeilen sind gewöhnlich und gleichmäßig verteilt, aber jede Partition enthält zu viele. Mit mehr Partitionen muss jeder Task weniger halten.</translation>
    </message>
    <message>
        <source>Huge groups</source>
        <translation>Riesige Gruppen</translation>
    </message>
    <message>
        <source>An operation such as collect_list or groupByKey gathers each key&apos;s rows into one enormous value. More partitions cannot split a group, so the code must change.</source>
        <translation>Eine Operation wie collect_list oder groupByKey sammelt die Zeilen jedes Schlüssels in einem riesigen Wert. Mehr Partitionen teilen keine Gruppe, also muss sich der Code ändern.</translation>
    </message>
    <message>
        <source>Rows multiplied</source>
        <translation>Vervielfachte Zeilen</translation>
    </message>
    <message>
        <source>An operation such as explode turns each row into very many. A task&apos;s input looks small while the data it makes does not fit.</source>
        <translation>Eine Operation wie explode macht aus jeder Zeile sehr viele. Der Input eines Tasks wirkt klein, doch die erzeugten Daten passen nicht.</translation>
    </message>
    <message>
        <source>Cache crowds the heap</source>
        <translation>Cache belegt den Heap</translation>
    </message>
    <message>
        <source>Cached data left too little heap for the tasks. Spark evicts blocks for memory that it tracks, but not for other objects, such as a list being built.</source>
        <translation>Gecachte Daten ließen den Tasks zu wenig Heap. Spark verdrängt Blöcke für Speicher, den es erfasst, aber nicht für andere Objekte wie eine entstehende Liste.</translation>
    </message>
    <message>
        <source>Too many tasks at once</source>
        <translation>Zu viele Tasks zugleich</translation>
    </message>
    <message>
        <source>Each task would fit alone, but too many run together in one heap. Different partitions fail at the same moment, and some may pass on a retry.</source>
        <translation>Jeder Task würde allein passen, aber zu viele laufen zusammen in einem Heap. Verschiedene Partitionen scheitern im selben Moment, und manche gelingen beim nächsten Versuch.</translation>
    </message>
    <message>
        <source>Python needs too much</source>
        <translation>Python braucht zu viel</translation>
    </message>
    <message>
        <source>Python code held more than its worker or the container allows. That memory lies outside the Java heap, where Spark cannot spill it.</source>
        <translation>Python-Code belegte mehr, als sein Worker oder der Container erlaubt. Dieser Speicher liegt außerhalb des Java-Heaps, wo Spark ihn nicht auslagern kann.</translation>
    </message>
    <message>
        <source>Overhead too small</source>
        <translation>Overhead zu klein</translation>
    </message>
    <message>
        <source>Memory outside the heap outgrew the room left for it in the container, and nothing in the logs points to a more exact reason.</source>
        <translation>Der Speicher außerhalb des Heaps überstieg den dafür im Container vorgesehenen Platz, und nichts in den Logs weist auf einen genaueren Grund hin.</translation>
    </message>
    <message>
        <source>Too little memory</source>
        <translation>Zu wenig Speicher</translation>
    </message>
    <message>
        <source>The work is ordinary and evenly spread, and the memory setting is too small for it. This is the answer only once the other causes are ruled out.</source>
        <translation>Die Arbeit ist gewöhnlich und gleichmäßig verteilt, und der Speicher ist dafür zu klein eingestellt. Das gilt erst, wenn die anderen Ursachen ausgeschlossen sind.</translation>
    </message>
    <message>
        <source>Unknown cause</source>
        <translation>Unbekannte Ursache</translation>
    </message>
    <message>
        <source>The logs do not show why the data did not fit. An event log with task metrics gives the most to go on.</source>
        <translation>Die Logs zeigen nicht, warum die Daten nicht passten. Ein Event-Log mit Task-Metriken liefert die meisten Anhaltspunkte.</translation>
    </message>
    <message>
        <source>Exit code 1</source>
        <translation>Exit-Code 1</translation>
    </message>
    <message>
        <source>A general error, such as an uncaught exception or a failed start. It says nothing about memory; read the log of the process.</source>
        <translation>Ein allgemeiner Fehler, etwa eine nicht abgefangene Exception oder ein gescheiterter Start. Über den Speicher sagt er nichts; lesen Sie das Log des Prozesses.</translation>
    </message>
    <message>
        <source>Exit code 3</source>
        <translation>Exit-Code 3</translation>
    </message>
    <message>
        <source>Java exits with 3 at its first OutOfMemoryError when -XX:+ExitOnOutOfMemoryError is set. Spark also uses 3 for a path that was not found, so check the Java options.</source>
        <translation>Java endet beim ersten OutOfMemoryError mit 3, wenn -XX:+ExitOnOutOfMemoryError gesetzt ist. Spark nutzt 3 auch für einen nicht gefundenen Pfad; prüfen Sie also die Java-Optionen.</translation>
    </message>
    <message>
        <source>Exit code 11</source>
        <translation>Exit-Code 11</translation>
    </message>
    <message>
        <source>The application master on YARN gave up after too many executors failed. This is a consequence: find the first executor that was lost.</source>
        <translation>Der Application Master auf YARN gab auf, nachdem zu viele Executors ausgefallen waren. Das ist eine Folge: Suchen Sie den ersten verlorenen Executor.</translation>
    </message>
    <message>
        <source>Exit code 13</source>
        <translation>Exit-Code 13</translation>
    </message>
    <message>
        <source>The application master on YARN never saw the Spark context start. The driver&apos;s log gives the reason, which need not be memory.</source>
        <translation>Der Application Master auf YARN sah den Spark-Kontext nie starten. Das Driver-Log nennt den Grund; es muss nicht der Speicher sein.</translation>
    </message>
    <message>
        <source>Exit code 50</source>
        <translation>Exit-Code 50</translation>
    </message>
    <message>
        <source>An uncaught exception ended the process. Read its log: Spark 3.5 also exits with 50 when another exception wraps an OutOfMemoryError.</source>
        <translation>Eine nicht abgefangene Exception beendete den Prozess. Lesen Sie sein Log: Spark 3.5 endet auch dann mit 50, wenn eine andere Exception einen OutOfMemoryError umhüllt.</translation>
    </message>
    <message>
        <source>Exit code 52</source>
        <translation>Exit-Code 52</translation>
    </message>
    <message>
        <source>An uncaught OutOfMemoryError ended the Java process. Usually the heap ran out; the process&apos;s own log names the kind of memory.</source>
        <translation>Ein nicht abgefangener OutOfMemoryError beendete den Java-Prozess. Meist lief der Heap voll; das Log des Prozesses nennt die Speicherart.</translation>
    </message>
    <message>
        <source>Exit code 56</source>
        <translation>Exit-Code 56</translation>
    </message>
    <message>
        <source>The executor quit after 60 heartbeats to the driver failed. Look at the driver, which may have been stalled or dead.</source>
        <translation>Der Executor beendete sich nach 60 gescheiterten Heartbeats an den Driver. Prüfen Sie den Driver: Er hing vielleicht oder war ausgefallen.</translation>
    </message>
    <message>
        <source>Exit code 134</source>
        <translation>Exit-Code 134</translation>
    </message>
    <message>
        <source>Java crashed (SIGABRT). Blame memory only if the output also reports insufficient memory for the Java runtime, or an OutOfMemoryError.</source>
        <translation>Java ist abgestürzt (SIGABRT). Am Speicher liegt es nur, wenn die Ausgabe auch zu wenig Speicher für die Java-Laufzeit oder einen OutOfMemoryError meldet.</translation>
    </message>
    <message>
        <source>Exit code 137</source>
        <translation>Exit-Code 137</translation>
    </message>
    <message>
        <source>The process was killed with SIGKILL. A container limit or the kernel may have done it, but so may a forced stop or a kill -9 hook after a heap error.</source>
        <translation>Der Prozess wurde mit SIGKILL beendet. Dahinter kann ein Container-Limit oder der Kernel stehen, aber auch ein erzwungener Stopp oder ein Hook mit kill -9 nach einem Heap-Fehler.</translation>
    </message>
    <message>
        <source>Exit code 143</source>
        <translation>Exit-Code 143</translation>
    </message>
    <message>
        <source>The process was asked to stop with SIGTERM. That is normal at shutdown or scale-down. On YARN it can also follow a heap error, so check the executor&apos;s stdout.</source>
        <translation>Der Prozess wurde mit SIGTERM zum Beenden aufgefordert. Beim Herunterfahren oder Herunterskalieren ist das normal. Auf YARN kann es auch auf einen Heap-Fehler folgen; prüfen Sie also stdout des Executors.</translation>
    </message>
    <message>
        <source>Exit status -100</source>
        <translation>Exit-Status -100</translation>
    </message>
    <message>
        <source>YARN aborted the container because its node was lost or the container was released. This is not a memory failure.</source>
        <translation>YARN brach den Container ab, weil sein Knoten verloren ging oder der Container freigegeben wurde. Das ist kein Speicherfehler.</translation>
    </message>
    <message>
        <source>Exit status -102</source>
        <translation>Exit-Status -102</translation>
    </message>
    <message>
        <source>YARN preempted the container to give its resources to other work. This is not a memory failure.</source>
        <translation>YARN entzog den Container (Preemption), um seine Ressourcen anderer Arbeit zu geben. Das ist kein Speicherfehler.</translation>
    </message>
    <message>
        <source>Exit status -103</source>
        <translation>Exit-Status -103</translation>
    </message>
    <message>
        <source>YARN killed the container for passing its virtual memory limit, by default 2.1 times the physical one. That counts address space, not RAM in use.</source>
        <translation>YARN killte den Container, weil er sein Limit für virtuellen Speicher überschritt, standardmäßig das 2,1-Fache des physischen. Dabei zählt der Adressraum, nicht der belegte RAM.</translation>
    </message>
    <message>
        <source>Exit status -104</source>
        <translation>Exit-Status -104</translation>
    </message>
    <message>
        <source>YARN killed the container for passing its physical memory limit. This proves that the total was too large, but not which part grew.</source>
        <translation>YARN killte den Container, weil er sein Limit für physischen Speicher überschritt. Das beweist, dass die Summe zu groß war, aber nicht, welcher Teil wuchs.</translation>
    </message>
    <message>
        <source>The heap of each executor, 1g by default. Always give a unit, as in 4g. It does nothing in local mode, where tasks use the driver&apos;s heap.</source>
        <translation>Der Heap jedes Executors, standardmäßig 1g. Geben Sie immer eine Einheit an, etwa 4g. Wirkungslos im lokalen Modus, wo Tasks den Heap des Drivers nutzen.</translation>
    </message>
    <message>
        <source>The driver&apos;s heap, 1g by default. Give it to spark-submit: set in the code of a submitted job, it is logged but comes too late to apply.</source>
        <translation>Der Heap des Drivers, standardmäßig 1g. Übergeben Sie ihn an spark-submit: Im Code eines eingereichten Jobs gesetzt, wird er zwar geloggt, kommt aber zu spät.</translation>
    </message>
    <message>
        <source>Room in each executor&apos;s container beyond the heap. When set, it replaces the factor and the 384 MiB minimum, even if it is smaller. A bare number means MiB.</source>
        <translation>Platz im Container jedes Executors über den Heap hinaus. Ein gesetzter Wert ersetzt den Faktor und das Minimum von 384 MiB, auch wenn er kleiner ist. Eine Zahl ohne Einheit bedeutet MiB.</translation>
    </message>
    <message>
        <source>Room in the driver&apos;s container beyond the heap, which its Python process also uses. Spark applies it only in cluster mode.</source>
        <translation>Platz im Container des Drivers über den Heap hinaus, den auch sein Python-Prozess nutzt. Spark wendet ihn nur im Cluster-Modus an.</translation>
    </message>
    <message>
        <source>The executor&apos;s overhead as a part of its heap, used when no exact overhead is set (Spark 3.3 and later). The default is 0.1, or 0.4 for Python and R jobs on Kubernetes in cluster mode.</source>
        <translation>Der Overhead des Executors als Anteil seines Heaps, wenn kein genauer Overhead gesetzt ist (ab Spark 3.3). Standard ist 0.1, bei Python- und R-Jobs auf Kubernetes im Cluster-Modus 0.4.</translation>
    </message>
    <message>
        <source>The driver&apos;s overhead as a part of its heap, in cluster mode when no exact overhead is set (Spark 3.3 and later). The default is 0.1, or 0.4 for Python and R jobs on Kubernetes.</source>
        <translation>Der Overhead des Drivers als Anteil seines Heaps, im Cluster-Modus, wenn kein genauer Overhead gesetzt ist (ab Spark 3.3). Standard ist 0.1, bei Python- und R-Jobs auf Kubernetes 0.4.</translation>
    </message>
    <message>
        <source>The cores of each executor, which decide how many tasks share its heap. The default is 1 on YARN and Kubernetes, and all of the worker&apos;s cores on a standalone cluster.</source>
        <translation>Die Kerne jedes Executors; sie bestimmen, wie viele Tasks sich seinen Heap teilen. Standard ist 1 auf YARN und Kubernetes, auf einem Standalone-Cluster sind es alle Kerne des Workers.</translation>
    </message>
    <message>
        <source>The cores that each task claims, 1 by default. Raising it to 2 halves the number of tasks that run together in a heap.</source>
        <translation>Die Kerne, die jeder Task beansprucht, standardmäßig 1. Der Wert 2 halbiert die Zahl der Tasks, die zusammen in einem Heap laufen.</translation>
    </message>
    <message>
        <source>The part of the heap, less 300 MiB, that execution and storage share; 0.6 by default. Raising it leaves less room for objects that Spark does not track.</source>
        <translation>Der Anteil des Heaps (abzüglich 300 MiB), den sich Execution und Storage teilen; standardmäßig 0.6. Ein höherer Wert lässt weniger Platz für Objekte, die Spark nicht erfasst.</translation>
    </message>
    <message>
        <source>The part of the shared region in which cached blocks are safe from eviction by execution; 0.5 by default. It is a floor, not a cap: the cache may grow past it.</source>
        <translation>Der Anteil des gemeinsamen Bereichs, in dem gecachte Blöcke vor Verdrängung durch Execution sicher sind; standardmäßig 0.5. Das ist eine Unter-, keine Obergrenze: Der Cache darf darüber hinaus wachsen.</translation>
    </message>
    <message>
        <source>Turns on Spark&apos;s off-heap region; false by default. SQL sorts and hash tables then use only that region, so spark.memory.offHeap.size must be large enough for them.</source>
        <translation>Aktiviert Sparks Off-Heap-Bereich; standardmäßig false. SQL-Sortierungen und Hashtabellen nutzen dann nur diesen Bereich, spark.memory.offHeap.size muss also für sie reichen.</translation>
    </message>
    <message>
        <source>The size of the off-heap region when it is enabled. Current Spark versions add it to the executor&apos;s container. A bare number means bytes, so give a unit.</source>
        <translation>Die Größe des Off-Heap-Bereichs, wenn er aktiv ist. Aktuelle Spark-Versionen rechnen sie zum Container des Executors hinzu. Eine Zahl ohne Einheit bedeutet Bytes; geben Sie also eine Einheit an.</translation>
    </message>
    <message>
        <source>An allowance for an executor&apos;s Python workers, unset by default. It is divided by the executor&apos;s cores and limits each worker&apos;s address space. On YARN, and Kubernetes in cluster mode, it also enlarges the container.</source>
        <translation>Ein Kontingent für die Python-Worker eines Executors, standardmäßig nicht gesetzt. Es wird durch die Kerne des Executors geteilt und begrenzt den Adressraum jedes Workers. Auf YARN sowie auf Kubernetes im Cluster-Modus vergrößert es auch den Container.</translation>
    </message>
    <message>
        <source>The most that one stage&apos;s tasks may send to the driver, counted as serialized bytes; 1g by default. A value of 0 removes the guard and adds no memory.</source>
        <translation>So viel dürfen die Tasks einer Stage höchstens an den Driver senden, in serialisierten Bytes; standardmäßig 1g. Der Wert 0 entfernt den Schutz und bringt keinen Speicher.</translation>
    </message>
    <message>
        <source>The number of partitions after a DataFrame or SQL shuffle, 200 by default. It does not affect file scans or RDD code, and AQE may merge the partitions again.</source>
        <translation>Die Zahl der Partitionen nach einem DataFrame- oder SQL-Shuffle, standardmäßig 200. Auf Datei-Scans und RDD-Code wirkt sie nicht, und AQE kann die Partitionen wieder zusammenlegen.</translation>
    </message>
    <message>
        <source>The number of partitions for RDD shuffles and parallelize when the code gives none. DataFrame shuffles use spark.sql.shuffle.partitions instead.</source>
        <translation>Die Zahl der Partitionen für RDD-Shuffles und parallelize, wenn der Code keine angibt. DataFrame-Shuffles nutzen stattdessen spark.sql.shuffle.partitions.</translation>
    </message>
    <message>
        <source>The most bytes on disk that Spark aims to give one scan task, 128 MiB by default. It cannot split a gzip file or a Parquet row group.</source>
        <translation>So viele Bytes auf der Platte will Spark einem Scan-Task höchstens geben, standardmäßig 128 MiB. Eine gzip-Datei oder eine Parquet-Row-Group lässt sich damit nicht teilen.</translation>
    </message>
    <message>
        <source>Turns on adaptive query execution (AQE), the default in current Spark versions. Merging small partitions and splitting skewed joins both depend on it.</source>
        <translation>Aktiviert Adaptive Query Execution (AQE), in aktuellen Spark-Versionen der Standard. Das Zusammenlegen kleiner Partitionen und das Aufteilen von Joins mit Skew hängen davon ab.</translation>
    </message>
    <message>
        <source>The compressed size that AQE aims for when it merges or splits shuffle partitions, 64 MiB by default. Lower it to keep tasks small.</source>
        <translation>Die komprimierte Zielgröße, wenn AQE Shuffle-Partitionen zusammenlegt oder aufteilt, standardmäßig 64 MiB. Senken Sie sie, um Tasks klein zu halten.</translation>
    </message>
    <message>
        <source>Lets AQE merge small neighbouring shuffle partitions; true by default. This can undo a rise in spark.sql.shuffle.partitions.</source>
        <translation>Lässt AQE kleine benachbarte Shuffle-Partitionen zusammenlegen; standardmäßig true. Das kann eine Erhöhung von spark.sql.shuffle.partitions zunichtemachen.</translation>
    </message>
    <message>
        <source>The number of shuffle partitions before AQE merges them. It is unset by default; when set, it takes the place of spark.sql.shuffle.partitions.</source>
        <translation>Die Zahl der Shuffle-Partitionen, bevor AQE sie zusammenlegt. Standardmäßig nicht gesetzt; ein gesetzter Wert ersetzt spark.sql.shuffle.partitions.</translation>
    </message>
    <message>
        <source>Lets AQE split an oversized partition of a shuffled join; true by default. It never splits a full outer join, an aggregate or a window.</source>
        <translation>Lässt AQE eine übergroße Partition eines Shuffle-Joins aufteilen; standardmäßig true. Full Outer Joins, Aggregationen und Windows werden nie aufgeteilt.</translation>
    </message>
    <message>
        <source>How many times the median a join partition must exceed before AQE splits it; 5 by default. The partition must pass the size threshold too.</source>
        <translation>Welches Vielfache des Medians eine Join-Partition übersteigen muss, damit AQE sie aufteilt; standardmäßig 5. Sie muss zudem über dem Größenschwellwert liegen.</translation>
    </message>
    <message>
        <source>The compressed size that a join partition must exceed before AQE splits it; 256 MiB by default. A smaller partition can still overflow a heap once unpacked.</source>
        <translation>Die komprimierte Größe, die eine Join-Partition übersteigen muss, damit AQE sie aufteilt; standardmäßig 256 MiB. Auch eine kleinere Partition kann entpackt einen Heap sprengen.</translation>
    </message>
    <message>
        <source>Lets AQE split a skewed join even when that costs an extra shuffle (Spark 3.3 and later). The default is false.</source>
        <translation>Lässt AQE einen Join mit Skew auch dann aufteilen, wenn das einen weiteren Shuffle kostet (ab Spark 3.3). Standard ist false.</translation>
    </message>
    <message>
        <source>The measured shuffle size up to which AQE switches a join to a broadcast (Spark 3.2 and later). By default it follows spark.sql.autoBroadcastJoinThreshold.</source>
        <translation>Die gemessene Shuffle-Größe, bis zu der AQE einen Join auf Broadcast umstellt (ab Spark 3.2). Standardmäßig gilt spark.sql.autoBroadcastJoinThreshold.</translation>
    </message>
    <message>
        <source>Spark broadcasts a join side whose estimated size is within this, 10 MiB by default. The real size can be far larger. A value of -1 turns this off, but a broadcast hint still applies.</source>
        <translation>Spark verteilt eine Join-Seite per Broadcast, wenn ihre geschätzte Größe diesen Wert nicht übersteigt, standardmäßig 10 MiB. Die echte Größe kann weit höher sein. Der Wert -1 schaltet das ab, ein Broadcast-Hint gilt aber weiter.</translation>
    </message>
    <message>
        <source>Makes toPandas() move data in Arrow&apos;s column format, which needs less of the driver&apos;s heap. The whole result must still fit in the driver&apos;s Python process.</source>
        <translation>Lässt toPandas() Daten im Spaltenformat von Arrow übertragen, was weniger Driver-Heap braucht. Das ganze Ergebnis muss trotzdem in den Python-Prozess des Drivers passen.</translation>
    </message>
    <message>
        <source>The most rows in one Arrow batch sent to Python, 10,000 by default. Lower it for wide rows. It does not limit a grouped applyInPandas, which loads a whole group.</source>
        <translation>Die Höchstzahl an Zeilen in einem Arrow-Batch für Python, standardmäßig 10.000. Senken Sie sie bei breiten Zeilen. Sie gilt nicht für ein gruppiertes applyInPandas, das eine ganze Gruppe lädt.</translation>
    </message>
    <message>
        <source>The most bytes in one Arrow batch sent to Python (Spark 4.0 and later). It does not limit a grouped applyInPandas, which loads a whole group.</source>
        <translation>Die Höchstzahl an Bytes in einem Arrow-Batch für Python (ab Spark 4.0). Sie gilt nicht für ein gruppiertes applyInPandas, das eine ganze Gruppe lädt.</translation>
    </message>
    <message>
        <source>How many rows of one window partition Spark keeps in a plain list before it moves them to a buffer that can spill; 4096 by default. Lower it for very wide rows.</source>
        <translation>Wie viele Zeilen einer Window-Partition Spark in einer einfachen Liste hält, bevor es sie in einen Spill-fähigen Puffer verschiebt; standardmäßig 4096. Senken Sie den Wert bei sehr breiten Zeilen.</translation>
    </message>
    <message>
        <source>The largest buffer that Kryo may use to serialize one object; 64m by default, and it must stay under 2048m. Passing it is a buffer overflow, not a lack of memory.</source>
        <translation>Der größte Puffer, den Kryo zum Serialisieren eines Objekts nutzen darf; standardmäßig 64m, und er muss unter 2048m bleiben. Eine Überschreitung ist ein Pufferüberlauf, kein Speichermangel.</translation>
    </message>
    <message>
        <source>Writes each executor&apos;s memory peaks for each stage to the event log; false by default. It adds evidence and cures nothing.</source>
        <translation>Schreibt die Speicherspitzen jedes Executors je Stage ins Event-Log; standardmäßig false. Das liefert Belege, behebt aber nichts.</translation>
    </message>
    <message>
        <source>Measures the resident memory of an executor&apos;s Java and Python processes on Linux; false by default. It shows which of them filled a container.</source>
        <translation>Misst unter Linux den residenten Speicher der Java- und Python-Prozesse eines Executors; standardmäßig false. Das zeigt, welcher davon einen Container füllte.</translation>
    </message>
    <message>
        <source>How often an executor samples its memory, in milliseconds. By default it does so only at each heartbeat, and can miss short peaks.</source>
        <translation>Wie oft ein Executor seinen Speicher misst, in Millisekunden. Standardmäßig tut er das nur bei jedem Heartbeat und kann kurze Spitzen verpassen.</translation>
    </message>
    <message>
        <source>Just set the overhead or the memory fraction with spark.conf.set.</source>
        <translation>Setzen Sie Overhead oder Memory-Fraction einfach mit spark.conf.set.</translation>
    </message>
    <message>
        <source>These settings are fixed when the application starts, and current Spark versions throw an error if you change them later. Submit the job again with --conf.</source>
        <translation>Diese Einstellungen stehen mit dem Start der Anwendung fest, und aktuelle Spark-Versionen werfen bei späteren Änderungen einen Fehler. Reichen Sie den Job mit --conf neu ein.</translation>
    </message>
    <message>
        <source>Set targetPostShuffleInputSize to 256MB to save memory.</source>
        <translation>Setzen Sie targetPostShuffleInputSize auf 256MB, um Speicher zu sparen.</translation>
    </message>
    <message>
        <source>That key is deprecated, but Spark still reads it when no advisory size is set. 256MB is four times the default, so partitions may get larger.</source>
        <translation>Dieser Schlüssel ist veraltet, doch Spark liest ihn noch, wenn keine Zielgröße (Advisory Size) gesetzt ist. 256MB ist das Vierfache des Standards, die Partitionen können also größer werden.</translation>
    </message>
    <message>
        <source>Add a random salt to both sides of the join.</source>
        <translation>Geben Sie beiden Seiten des Joins einen zufälligen Salt.</translation>
    </message>
    <message>
        <source>Rows then match only when their salts happen to agree, so most matches silently vanish. Salt one side, and copy the other side once for every salt.</source>
        <translation>Zeilen passen dann nur noch bei zufällig gleichem Salt zusammen, die meisten Treffer verschwinden also unbemerkt. Geben Sie einer Seite einen Salt, und kopieren Sie die andere einmal je Salt-Wert.</translation>
    </message>
    <message>
        <source>Repartition by the key, or add partitions, to cure a hot key.</source>
        <translation>Gegen einen Hot Key hilft es, nach dem Schlüssel zu repartitionieren oder mehr Partitionen zu nehmen.</translation>
    </message>
    <message>
        <source>Rows with equal keys always meet in one partition, however many there are. An explicit repartition on the join key also stops AQE from splitting the join.</source>
        <translation>Zeilen mit gleichem Schlüssel landen immer in einer Partition, egal wie viele es gibt. Ein explizites repartition nach dem Join-Schlüssel hindert AQE zudem daran, den Join aufzuteilen.</translation>
    </message>
    <message>
        <source>AQE takes care of any skew.</source>
        <translation>AQE kümmert sich um jeden Skew.</translation>
    </message>
    <message>
        <source>AQE splits only certain joins, and only partitions above both its size threshold and its multiple of the median. It does not split aggregates, windows or grouped pandas functions.</source>
        <translation>AQE teilt nur bestimmte Joins auf, und nur Partitionen, die sowohl über seinem Größenschwellwert als auch über seinem Vielfachen des Medians liegen. Aggregationen, Windows und gruppierte pandas-Funktionen teilt es nicht.</translation>
    </message>
    <message>
        <source>Switch the cache from MEMORY_ONLY to MEMORY_AND_DISK.</source>
        <translation>Stellen Sie den Cache von MEMORY_ONLY auf MEMORY_AND_DISK um.</translation>
    </message>
    <message>
        <source>DataFrames already use memory and disk; MEMORY_ONLY is the default for RDDs. Both levels take the same memory. To free the heap, use DISK_ONLY or do not cache.</source>
        <translation>DataFrames nutzen bereits Speicher und Platte; MEMORY_ONLY ist der Standard für RDDs. Beide Level belegen gleich viel Speicher. Um den Heap zu entlasten, nehmen Sie DISK_ONLY oder cachen Sie nicht.</translation>
    </message>
    <message>
        <source>A container kill means the overhead overflowed, and more heap leaves less overhead.</source>
        <translation>Ein Container-Kill heißt, dass der Overhead überlief, und mehr Heap lässt weniger Overhead übrig.</translation>
    </message>
    <message>
        <source>The limit applies to the total, and Spark computes it by adding the parts. More heap makes the container larger. More overhead is still the cheaper cure.</source>
        <translation>Das Limit gilt für die Summe, und Spark berechnet es durch Addieren der Teile. Mehr Heap vergrößert den Container. Mehr Overhead ist trotzdem die günstigere Abhilfe.</translation>
    </message>
    <message>
        <source>Exit code 137 means you need more overhead.</source>
        <translation>Exit-Code 137 heißt, dass Sie mehr Overhead brauchen.</translation>
    </message>
    <message>
        <source>137 only means SIGKILL, which a hook can also send after a heap error. Check the executor&apos;s stdout first. On standalone clusters and in local mode, any container limit is set outside Spark.</source>
        <translation>137 bedeutet nur SIGKILL, das auch ein Hook nach einem Heap-Fehler senden kann. Prüfen Sie zuerst stdout des Executors. Auf Standalone-Clustern und im lokalen Modus wird ein etwaiges Container-Limit außerhalb von Spark gesetzt.</translation>
    </message>
    <message>
        <source>The error is in the driver&apos;s log, so the driver ran out.</source>
        <translation>Der Fehler steht im Driver-Log, also ging dem Driver der Speicher aus.</translation>
    </message>
    <message>
        <source>The driver repeats its executors&apos; errors, even under collectToPython or “Driver stacktrace”. A “Lost task” line names the executor that really failed.</source>
        <translation>Der Driver wiederholt die Fehler seiner Executors, auch unter collectToPython oder „Driver stacktrace“. Eine „Lost task“-Zeile nennt den Executor, der wirklich gescheitert ist.</translation>
    </message>
    <message>
        <source>A broadcast table has to fit in the overhead.</source>
        <translation>Eine Broadcast-Tabelle muss in den Overhead passen.</translation>
    </message>
    <message>
        <source>It lives on the heap, first the driver&apos;s and then every executor&apos;s. More overhead gives it no room.</source>
        <translation>Sie liegt auf dem Heap, erst dem des Drivers, dann dem jedes Executors. Mehr Overhead schafft ihr keinen Platz.</translation>
    </message>
    <message>
        <source>Use a SHUFFLE_HASH hint to avoid running out of memory.</source>
        <translation>Ein SHUFFLE_HASH-Hint verhindert, dass der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>A shuffled hash join must hold one side of each partition in memory and cannot spill it. A sort-merge join can spill, which makes it the safer choice.</source>
        <translation>Ein Shuffled-Hash-Join muss eine Seite jeder Partition im Speicher halten und kann sie nicht auslagern. Ein Sort-Merge-Join kann das und ist daher die sicherere Wahl.</translation>
    </message>
    <message>
        <source>Raise spark.memory.fraction after a heap error.</source>
        <translation>Erhöhen Sie nach einem Heap-Fehler spark.memory.fraction.</translation>
    </message>
    <message>
        <source>That leaves less room for the objects Spark does not track, which usually cause such errors. It can help when Spark instead reports that it could not acquire execution memory.</source>
        <translation>Das lässt weniger Platz für die Objekte, die Spark nicht erfasst und die solche Fehler meist verursachen. Helfen kann es, wenn Spark stattdessen meldet, dass es keinen Execution-Speicher bekam.</translation>
    </message>
    <message>
        <source>Switch to Kryo to make a DataFrame job use less memory.</source>
        <translation>Wechseln Sie zu Kryo, damit ein DataFrame-Job weniger Speicher braucht.</translation>
    </message>
    <message>
        <source>DataFrame shuffles use Spark&apos;s own row format, whatever the serializer. Kryo matters for RDD code.</source>
        <translation>DataFrame-Shuffles nutzen Sparks eigenes Zeilenformat, unabhängig vom Serializer. Kryo zählt bei RDD-Code.</translation>
    </message>
    <message>
        <source>list(df.toLocalIterator()) or foreachPartition brings data to the driver safely.</source>
        <translation>list(df.toLocalIterator()) oder foreachPartition holt Daten gefahrlos zum Driver.</translation>
    </message>
    <message>
        <source>The list still holds every row on the driver. foreachPartition runs on the executors and returns nothing. Write the rows out, or handle them one by one without keeping them.</source>
        <translation>Die Liste hält trotzdem jede Zeile im Driver. foreachPartition läuft auf den Executors und gibt nichts zurück. Schreiben Sie die Zeilen weg, oder verarbeiten Sie sie einzeln, ohne sie zu behalten.</translation>
    </message>
    <message>
        <source>spark.executor.pyspark.memory caps the RAM that Python uses.</source>
        <translation>spark.executor.pyspark.memory begrenzt den RAM, den Python nutzt.</translation>
    </message>
    <message>
        <source>It limits each worker&apos;s address space, after division by the executor&apos;s cores. Large imports count against it, so setting it can cause a MemoryError.</source>
        <translation>Es begrenzt den Adressraum jedes Workers, nach Teilung durch die Kerne des Executors. Große Imports zählen mit, die Einstellung kann also selbst einen MemoryError auslösen.</translation>
    </message>
    <message>
        <source>Every task passed, yet no file</source>
        <translation>Alle Tasks erfolgreich, aber keine Datei</translation>
    </message>
    <message>
        <source>Driver or executor</source>
        <translation>Driver oder Executor</translation>
    </message>
    <message>
        <source>A job exports 50,000 contacts for a mailing. All 20 of its tasks succeeded, but the program crashed and wrote no file. A colleague saw a lost executor in the log and wants larger executors.</source>
        <translation>Ein Job exportiert 50.000 Kontakte für ein Mailing. Alle 20 Tasks waren erfolgreich, doch das Programm stürzte ab und schrieb keine Datei. Ein Kollege sah im Log einen verlorenen Executor und will größere Executors.</translation>
    </message>
    <message>
        <source>Select the first thing that went wrong.</source>
        <translation>Wählen Sie aus, was zuerst schiefging.</translation>
    </message>
    <message>
        <source>Search the Log tab for OutOfMemoryError. Does it come before or after the lost executor?</source>
        <translation>Suchen Sie im Tab „Log“ nach OutOfMemoryError. Steht er vor oder nach dem verlorenen Executor?</translation>
    </message>
    <message>
        <source>The OutOfMemoryError under collectToPython comes first. The executor was lost later, in the shutdown. “Likely due to containers exceeding thresholds” is only a fixed guess that Spark prints when a connection closes.</source>
        <translation>Zuerst kommt der OutOfMemoryError unter collectToPython. Der Executor ging später verloren, beim Herunterfahren. „Likely due to containers exceeding thresholds“ ist nur eine feste Vermutung, die Spark ausgibt, wenn eine Verbindung abreißt.</translation>
    </message>
    <message>
        <source>Which limit was crossed?</source>
        <translation>Welches Limit wurde überschritten?</translation>
    </message>
    <message>
        <source>An error from an executor follows a “Lost task” line. Is there one here? Check the Tasks tab for failed tasks.</source>
        <translation>Der Fehler eines Executors folgt auf eine „Lost task“-Zeile. Gibt es hier eine? Suchen Sie im Tab „Tasks“ nach gescheiterten Tasks.</translation>
    </message>
    <message>
        <source>No task failed and no “Lost task” line introduces the error, so it is the driver&apos;s own. Its 512 MiB heap ran out after the executor had finished.</source>
        <translation>Kein Task scheiterte, und keine „Lost task“-Zeile leitet den Fehler ein, er stammt also vom Driver selbst. Sein Heap von 512 MiB lief voll, als der Executor schon fertig war.</translation>
    </message>
    <message>
        <source>Why did the data not fit?</source>
        <translation>Warum passten die Daten nicht?</translation>
    </message>
    <message>
        <source>Read line 19 of the job. Where do the rows have to be for that call to work?</source>
        <translation>Lesen Sie Zeile 19 des Jobs. Wo müssen die Zeilen sein, damit dieser Aufruf funktioniert?</translation>
    </message>
    <message>
        <source>toPandas() brings every row to the driver. The results were just 6 MiB compressed, but 50,000 rows of 12.8 kB unpack to about 610 MiB: more than the whole heap.</source>
        <translation>toPandas() holt jede Zeile zum Driver. Komprimiert waren die Ergebnisse nur 6 MiB groß, doch 50.000 Zeilen zu 12,8 kB ergeben entpackt etwa 610 MiB: mehr als der ganze Heap.</translation>
    </message>
    <message>
        <source>Which change would you try first?</source>
        <translation>Welche Änderung würden Sie zuerst probieren?</translation>
    </message>
    <message>
        <source>The job only has to produce a file. Do the rows need to visit the driver at all?</source>
        <translation>Der Job muss nur eine Datei erzeugen. Müssen die Zeilen überhaupt zum Driver?</translation>
    </message>
    <message>
        <source>Keep the rows off the driver. When executors write their own partitions, the driver&apos;s memory no longer depends on the size of the export.</source>
        <translation>Halten Sie die Zeilen vom Driver fern. Schreiben die Executors ihre Partitionen selbst, hängt der Speicher des Drivers nicht mehr von der Größe des Exports ab.</translation>
    </message>
    <message>
        <source>Double the executor memory</source>
        <translation>Den Executor-Speicher verdoppeln</translation>
    </message>
    <message>
        <source>The executor finished all 20 tasks. You would pay for more, and the same rows would reach the same driver.</source>
        <translation>Der Executor hat alle 20 Tasks abgeschlossen. Sie würden mehr zahlen, und dieselben Zeilen kämen beim selben Driver an.</translation>
    </message>
    <message>
        <source>Use list(df.toLocalIterator())</source>
        <translation>list(df.toLocalIterator()) verwenden</translation>
    </message>
    <message>
        <source>The executors wrote the Parquet files directly, without toPandas().</source>
        <translation>Die Executors schrieben die Parquet-Dateien direkt, ohne toPandas().</translation>
    </message>
    <message>
        <source>First ask which process ran out. An executor&apos;s error comes with a lost task; the driver can die while every task succeeds.</source>
        <translation>Fragen Sie zuerst, welchem Prozess der Speicher ausging. Zum Fehler eines Executors gehört ein verlorener Task; der Driver kann ausfallen, obwohl jeder Task gelingt.</translation>
    </message>
    <message>
        <source>Stopped two thirds of the way</source>
        <translation>Nach zwei Dritteln gestoppt</translation>
    </message>
    <message>
        <source>Collect and result size</source>
        <translation>Collect und Ergebnisgröße</translation>
    </message>
    <message>
        <source>A weekly job adds up the text length of 48,000 support tickets for each of 12 queues. It counts the tickets without trouble. Then Spark aborts its last stage.</source>
        <translation>Ein wöchentlicher Job summiert die Textlänge von 48.000 Support-Tickets für jede von 12 Queues. Das Zählen der Tickets gelingt problemlos. Dann bricht Spark die letzte Stage ab.</translation>
    </message>
    <message>
        <source>Select the failure that stopped the job.</source>
        <translation>Wählen Sie den Fehler aus, der den Job stoppte.</translation>
    </message>
    <message>
        <source>Find the first ERROR line in the Log tab. The killed tasks come after it.</source>
        <translation>Suchen Sie die erste ERROR-Zeile im Tab „Log“. Die gekillten Tasks kommen danach.</translation>
    </message>
    <message>
        <source>Spark aborted stage 3 once 16 of its 24 tasks had returned 64.6 MiB. The three killed tasks are consequences of that decision.</source>
        <translation>Spark brach Stage 3 ab, als 16 ihrer 24 Tasks 64,6 MiB zurückgegeben hatten. Die drei gekillten Tasks sind Folgen dieser Entscheidung.</translation>
    </message>
    <message>
        <source>The message names a setting. Look it up in the Settings tab, and check whether Java reported any error.</source>
        <translation>Die Meldung nennt eine Einstellung. Schlagen Sie sie im Tab „Konfig.“ nach, und prüfen Sie, ob Java einen Fehler meldete.</translation>
    </message>
    <message>
        <source>spark.driver.maxResultSize is 64 MiB here. It is a guard: Spark stopped before the driver&apos;s 768 MiB heap was in danger. Nothing threw OutOfMemoryError.</source>
        <translation>spark.driver.maxResultSize beträgt hier 64 MiB. Das ist ein Schutz: Spark stoppte, bevor der Driver-Heap von 768 MiB in Gefahr war. Es gab keinen OutOfMemoryError.</translation>
    </message>
    <message>
        <source>Why was there so much data?</source>
        <translation>Warum waren es so viele Daten?</translation>
    </message>
    <message>
        <source>Compare what line 18 of the job fetches with what line 22 prints.</source>
        <translation>Vergleichen Sie, was Zeile 18 des Jobs holt und was Zeile 22 ausgibt.</translation>
    </message>
    <message>
        <source>collect() fetches every ticket body to compute 12 totals. The 64.6 MiB is only where Spark stopped: all 24 tasks would have sent about 97 MiB.</source>
        <translation>collect() holt jeden Tickettext, um 12 Summen zu berechnen. Die 64,6 MiB sind nur der Punkt, an dem Spark stoppte: Alle 24 Tasks hätten etwa 97 MiB gesendet.</translation>
    </message>
    <message>
        <source>Which change cures this, even as the tickets pile up?</source>
        <translation>Welche Änderung behebt das, auch wenn die Tickets mehr werden?</translation>
    </message>
    <message>
        <source>The answer has 12 rows. Which process could do the adding?</source>
        <translation>Das Ergebnis hat 12 Zeilen. Welcher Prozess könnte das Addieren übernehmen?</translation>
    </message>
    <message>
        <source>Send the driver less. Aggregate on the executors and collect only the totals, or write large results to storage.</source>
        <translation>Schicken Sie dem Driver weniger. Aggregieren Sie auf den Executors und holen Sie nur die Summen, oder schreiben Sie große Ergebnisse in Dateien.</translation>
    </message>
    <message>
        <source>Set spark.driver.maxResultSize to 0</source>
        <translation>spark.driver.maxResultSize auf 0 setzen</translation>
    </message>
    <message>
        <source>Add shuffle partitions</source>
        <translation>Mehr Shuffle-Partitionen nehmen</translation>
    </message>
    <message>
        <source>The limit applies to the sum of all results, however they are divided. This stage does not read a shuffle anyway.</source>
        <translation>Das Limit gilt für die Summe aller Ergebnisse, egal wie sie aufgeteilt sind. Diese Stage liest ohnehin keinen Shuffle.</translation>
    </message>
    <message>
        <source>The executors summed the lengths for each queue, and the driver collected only the 12 totals.</source>
        <translation>Die Executors summierten die Längen je Queue, und der Driver holte nur die 12 Summen.</translation>
    </message>
    <message>
        <source>The result size limit is a warning that too much is heading for the driver. Shrink the result before you raise the limit.</source>
        <translation>Das Ergebnislimit warnt davor, dass zu viel zum Driver unterwegs ist. Verkleinern Sie das Ergebnis, bevor Sie das Limit erhöhen.</translation>
    </message>
    <message>
        <source>The stage that almost finished</source>
        <translation>Die Stage, die fast fertig wurde</translation>
    </message>
    <message>
        <source>Skew from a hot key</source>
        <translation>Skew durch einen Hot Key</translation>
    </message>
    <message>
        <source>A job builds each customer&apos;s order history. Nearly all of its last stage finishes, and then the errors begin: lost executors, a fetch failure and a retry that fails too.</source>
        <translation>Ein Job erstellt die Bestellhistorie jedes Kunden. Seine letzte Stage wird fast fertig, dann beginnen die Fehler: verlorene Executors, ein Fetch-Fehler und ein neuer Versuch, der ebenfalls scheitert.</translation>
    </message>
    <message>
        <source>Several errors appear. Select the one that started it.</source>
        <translation>Es gibt mehrere Fehler. Wählen Sie den aus, mit dem alles begann.</translation>
    </message>
    <message>
        <source>Find the earliest failure on the Stage timeline. A fetch failure usually follows the death of an executor.</source>
        <translation>Suchen Sie den frühesten Fehler in der Stage-Zeitleiste. Ein Fetch-Fehler folgt meist auf den Ausfall eines Executors.</translation>
    </message>
    <message>
        <source>Task 29 of stage 2 threw OutOfMemoryError first. Its executor then died and took its shuffle files along, which caused the fetch failure.</source>
        <translation>Task 29 von Stage 2 warf als Erster einen OutOfMemoryError. Dann fiel sein Executor aus und nahm seine Shuffle-Dateien mit, was den Fetch-Fehler auslöste.</translation>
    </message>
    <message>
        <source>Read the “Lost task” line in the Log tab. Where did the task run, and what kind of memory does the error name?</source>
        <translation>Lesen Sie die „Lost task“-Zeile im Tab „Log“. Wo lief der Task, und welche Speicherart nennt der Fehler?</translation>
    </message>
    <message>
        <source>“Java heap space” came from executor 0, which then exited with code 52. Its heap is 512 MiB. The driver&apos;s log only repeats the error; “Driver stacktrace” does not blame the driver.</source>
        <translation>„Java heap space“ kam von Executor 0, der dann mit Code 52 endete. Sein Heap hat 512 MiB. Das Driver-Log wiederholt den Fehler nur; „Driver stacktrace“ gibt nicht dem Driver die Schuld.</translation>
    </message>
    <message>
        <source>Click the bar that stands out in the Task input histogram.</source>
        <translation>Klicken Sie im Histogramm „Task-Input“ auf den auffälligen Balken.</translation>
    </message>
    <message>
        <source>Show stage 2 by bytes read, not by records, and look at the far right.</source>
        <translation>Zeigen Sie Stage 2 nach gelesenen Bytes statt nach Records an, und schauen Sie ganz nach rechts.</translation>
    </message>
    <message>
        <source>Did the other tasks struggle too? Then read how line 12 of the job assigns customer_id.</source>
        <translation>Hatten die anderen Tasks auch Mühe? Lesen Sie dann, wie Zeile 12 des Jobs customer_id vergibt.</translation>
    </message>
    <message>
        <source>31 of the 32 tasks finished. 70% of the orders carry the placeholder customer 0, and collect_list gathers all of them into one row in one task.</source>
        <translation>31 der 32 Tasks wurden fertig. 70&#xa0;% der Bestellungen tragen den Platzhalterkunden 0, und collect_list sammelt sie alle in einer Zeile in einem Task.</translation>
    </message>
    <message>
        <source>Equal keys always meet in one partition. What would make that one group smaller?</source>
        <translation>Gleiche Schlüssel landen immer in einer Partition. Was würde diese eine Gruppe verkleinern?</translation>
    </message>
    <message>
        <source>Deal with the hot key itself. Leave it out if it is only a placeholder, or group by a finer key. Both change the output, so check what its readers need.</source>
        <translation>Setzen Sie beim Hot Key selbst an. Lassen Sie ihn weg, wenn er nur ein Platzhalter ist, oder gruppieren Sie nach einem feineren Schlüssel. Beides ändert die Ausgabe; prüfen Sie also, was deren Abnehmer brauchen.</translation>
    </message>
    <message>
        <source>Add partitions and tune AQE&apos;s skew join</source>
        <translation>Mehr Partitionen nehmen und den Skew-Join von AQE anpassen</translation>
    </message>
    <message>
        <source>Repartition by customer_id first</source>
        <translation>Vorher nach customer_id repartitionieren</translation>
    </message>
    <message>
        <source>The grouping already does that. Every order of customer 0 would still land in the same task.</source>
        <translation>Das tut die Gruppierung schon. Jede Bestellung von Kunde 0 würde weiter im selben Task landen.</translation>
    </message>
    <message>
        <source>The orders of the placeholder customer 0 were filtered out before the grouping.</source>
        <translation>Die Bestellungen des Platzhalterkunden 0 wurden vor der Gruppierung herausgefiltert.</translation>
    </message>
    <message>
        <source>When one partition keeps failing and the rest finish, compare the largest input with the median. More partitions cannot split one key.</source>
        <translation>Scheitert eine Partition immer wieder, während der Rest fertig wird, vergleichen Sie den größten Input mit dem Median. Mehr Partitionen teilen keinen Schlüssel auf.</translation>
    </message>
    <message>
        <source>A join that never gets going</source>
        <translation>Ein Join, der nie in Gang kommt</translation>
    </message>
    <message>
        <source>Too few partitions</source>
        <translation>Zu wenige Partitionen</translation>
    </message>
    <message>
        <source>A job matches 600,000 payments to their invoices, in local mode on one machine. Each invoice number appears once on each side. Both tables are read without trouble, but the join fails within seconds.</source>
        <translation>Ein Job ordnet 600.000 Zahlungen ihren Rechnungen zu, im lokalen Modus auf einem Rechner. Jede Rechnungsnummer kommt auf jeder Seite einmal vor. Beide Tabellen werden problemlos gelesen, doch der Join scheitert binnen Sekunden.</translation>
    </message>
    <message>
        <source>Select the first failure.</source>
        <translation>Wählen Sie den ersten Fehler aus.</translation>
    </message>
    <message>
        <source>Task 1 of stage 2 failed with “not enough memory to build hash map”, and task 0 did the same moments later. In local mode one failed task aborts the job.</source>
        <translation>Task 1 von Stage 2 scheiterte mit „not enough memory to build hash map“, Task 0 kurz darauf ebenso. Im lokalen Modus bricht ein gescheiterter Task den Job ab.</translation>
    </message>
    <message>
        <source>Was it a task that asked for the memory, or the driver&apos;s own work? Local mode runs both in one process.</source>
        <translation>Forderte ein Task den Speicher an oder der Driver für seine eigene Arbeit? Im lokalen Modus läuft beides in einem Prozess.</translation>
    </message>
    <message>
        <source>A task used up its share of execution memory, so this counts as the executor heap. In local mode that heap is the driver&apos;s 640 MiB, and spark.executor.memory does nothing.</source>
        <translation>Ein Task verbrauchte seinen Anteil am Execution-Speicher, das zählt also als Executor-Heap. Im lokalen Modus sind das die 640 MiB des Drivers, und spark.executor.memory bewirkt nichts.</translation>
    </message>
    <message>
        <source>The failed tasks report no input, which is misleading. See what stage 0 wrote, then find spark.sql.shuffle.partitions in the Settings tab.</source>
        <translation>Die gescheiterten Tasks melden keinen Input, doch das täuscht. Sehen Sie nach, was Stage 0 schrieb, und suchen Sie dann spark.sql.shuffle.partitions im Tab „Konfig.“.</translation>
    </message>
    <message>
        <source>600,000 invoices, 84.9 MiB compressed, go into only 4 partitions. Each unpacks to about 150 MiB, and the shuffle_hash hint asks for a hash table that cannot spill. No key is hot.</source>
        <translation>600.000 Rechnungen, komprimiert 84,9 MiB, verteilen sich auf nur 4 Partitionen. Jede ergibt entpackt etwa 150 MiB, und der shuffle_hash-Hint verlangt eine Hashtabelle, die keinen Spill erlaubt. Einen Hot Key gibt es nicht.</translation>
    </message>
    <message>
        <source>The keys are unique, so the rows can be divided as finely as you like.</source>
        <translation>Die Schlüssel sind eindeutig, die Zeilen lassen sich also beliebig fein aufteilen.</translation>
    </message>
    <message>
        <source>Give each task less. With evenly spread keys, more shuffle partitions shrink every hash table in proportion, and cost no extra memory.</source>
        <translation>Geben Sie jedem Task weniger. Bei gleichmäßig verteilten Schlüsseln verkleinern mehr Shuffle-Partitionen jede Hashtabelle entsprechend und kosten keinen weiteren Speicher.</translation>
    </message>
    <message>
        <source>Add partitions and turn AQE on</source>
        <translation>Mehr Partitionen nehmen und AQE einschalten</translation>
    </message>
    <message>
        <source>Raise the memory overhead</source>
        <translation>Den Speicher-Overhead erhöhen</translation>
    </message>
    <message>
        <source>The hash table is built in execution memory, inside the heap. Overhead lies outside it, and local mode has no container at all.</source>
        <translation>Die Hashtabelle entsteht im Execution-Speicher, im Heap. Der Overhead liegt außerhalb, und im lokalen Modus gibt es gar keinen Container.</translation>
    </message>
    <message>
        <source>spark.sql.shuffle.partitions went from 4 to 32, with AQE still off.</source>
        <translation>spark.sql.shuffle.partitions stieg von 4 auf 32, AQE blieb aus.</translation>
    </message>
    <message>
        <source>When no task finishes, divide what the earlier stages wrote by the number of partitions. Remember that those bytes are compressed.</source>
        <translation>Wird kein Task fertig, teilen Sie das, was die früheren Stages schrieben, durch die Zahl der Partitionen. Bedenken Sie, dass diese Bytes komprimiert sind.</translation>
    </message>
    <message>
        <source>Four tries and no forecast</source>
        <translation>Vier Versuche und keine Prognose</translation>
    </message>
    <message>
        <source>Container kills and Python</source>
        <translation>Container-Kills und Python</translation>
    </message>
    <message>
        <source>A nightly forecast runs its stages four times over and then gives up with MetadataFetchFailedException. No log contains OutOfMemoryError. The team suspects the network.</source>
        <translation>Eine nächtliche Prognose durchläuft ihre Stages viermal und gibt dann mit MetadataFetchFailedException auf. Kein Log enthält OutOfMemoryError. Das Team verdächtigt das Netzwerk.</translation>
    </message>
    <message>
        <source>Select the failure that started the retries.</source>
        <translation>Wählen Sie den Fehler aus, der die Wiederholungen auslöste.</translation>
    </message>
    <message>
        <source>On the Stage timeline, look just before the first fetch failure. The Executors tab shows who was lost.</source>
        <translation>Schauen Sie in der Stage-Zeitleiste kurz vor den ersten Fetch-Fehler. Der Tab „Executors“ zeigt, wer verloren ging.</translation>
    </message>
    <message>
        <source>Executor 1 died with exit code 137 in stage 4, and executor 0 right after it. Their shuffle files went with them, which explains the fetch failures and the repeated stages.</source>
        <translation>Executor 1 fiel in Stage 4 mit Exit-Code 137 aus, Executor 0 gleich danach. Mit ihnen verschwanden ihre Shuffle-Dateien, was die Fetch-Fehler und die wiederholten Stages erklärt.</translation>
    </message>
    <message>
        <source>Exit code 137 is a kill from outside. In Container memory, compare the peaks of stage 4 with both limits.</source>
        <translation>Exit-Code 137 ist ein Kill von außen. Vergleichen Sie unter „Container-Speicher“ die Spitzen von Stage 4 mit beiden Limits.</translation>
    </message>
    <message>
        <source>Eight executors were killed in the same stage with no Java error. The heap stayed under 170 of its 640 MiB, while the processes together approached the container&apos;s 1,024 MiB. One 137 alone would not prove this.</source>
        <translation>Acht Executors wurden in derselben Stage ohne Java-Fehler gekillt. Der Heap blieb unter 170 seiner 640 MiB, während sich die Prozesse zusammen den 1.024 MiB des Containers näherten. Eine einzelne 137 würde das nicht beweisen.</translation>
    </message>
    <message>
        <source>What filled the memory?</source>
        <translation>Was füllte den Speicher?</translation>
    </message>
    <message>
        <source>Compare the Java and Python peaks in Container memory. Then read simulate() in the job.</source>
        <translation>Vergleichen Sie unter „Container-Speicher“ die Spitzen von Java und Python. Lesen Sie dann simulate() im Job.</translation>
    </message>
    <message>
        <source>simulate() keeps 13 NumPy arrays, about 790 MiB for each task, outside the heap. Python was last measured at about 580 to 660 MiB, beside at least 348 MiB for Java.</source>
        <translation>simulate() hält 13 NumPy-Arrays, etwa 790 MiB je Task, außerhalb des Heaps. Für Python wurden zuletzt etwa 580 bis 660 MiB gemessen, neben mindestens 348 MiB für Java.</translation>
    </message>
    <message>
        <source>The heap is mostly empty. Which part of the container is meant for everything else?</source>
        <translation>Der Heap ist größtenteils leer. Welcher Teil des Containers ist für alles andere gedacht?</translation>
    </message>
    <message>
        <source>Make room outside the heap, where Python lives. More overhead enlarges the container without enlarging a heap that the job does not use.</source>
        <translation>Schaffen Sie Platz außerhalb des Heaps, wo Python läuft. Mehr Overhead vergrößert den Container, ohne einen Heap zu vergrößern, den der Job nicht nutzt.</translation>
    </message>
    <message>
        <source>Raise spark.network.timeout</source>
        <translation>spark.network.timeout erhöhen</translation>
    </message>
    <message>
        <source>The fetches failed because the executors holding the data were dead. Waiting longer does not bring them back.</source>
        <translation>Die Fetches scheiterten, weil die Executors mit den Daten ausgefallen waren. Längeres Warten bringt sie nicht zurück.</translation>
    </message>
    <message>
        <source>Set the overhead with spark.conf.set</source>
        <translation>Den Overhead mit spark.conf.set setzen</translation>
    </message>
    <message>
        <source>The container&apos;s size is fixed when the application starts. Spark rejects this call with CANNOT_MODIFY_CONFIG; the setting belongs on spark-submit.</source>
        <translation>Die Größe des Containers steht mit dem Start der Anwendung fest. Spark lehnt diesen Aufruf mit CANNOT_MODIFY_CONFIG ab; die Einstellung gehört zu spark-submit.</translation>
    </message>
    <message>
        <source>spark.executor.memoryOverhead went from the default 384 MiB to 1,280 MiB, with the same heap.</source>
        <translation>spark.executor.memoryOverhead stieg vom Standardwert 384 MiB auf 1.280 MiB, bei gleichem Heap.</translation>
    </message>
    <message>
        <source>A container limit counts Java and Python together. A larger heap also passed here, but only because the container grew and Java left the extra heap unused.</source>
        <translation>Ein Container-Limit zählt Java und Python zusammen. Auch ein größerer Heap half hier, aber nur, weil der Container wuchs und Java den zusätzlichen Heap nicht nutzte.</translation>
    </message>
    <message>
        <source>Small tables, sudden stop</source>
        <translation>Kleine Tabellen, plötzliches Aus</translation>
    </message>
    <message>
        <source>An oversized broadcast</source>
        <translation>Ein übergroßer Broadcast</translation>
    </message>
    <message>
        <source>A job adds product descriptions to order lines and totals them for each store. The product table takes only 1.5 MiB on disk. Every task succeeds, but the totals are never written.</source>
        <translation>Ein Job ergänzt Bestellpositionen um Produktbeschreibungen und summiert sie je Filiale. Die Produkttabelle belegt auf der Platte nur 1,5 MiB. Jeder Task gelingt, doch die Summen werden nie geschrieben.</translation>
    </message>
    <message>
        <source>No task failed, so read the Log tab after the last finished job. Skip the errors from the shutdown.</source>
        <translation>Kein Task scheiterte; lesen Sie also den Tab „Log“ ab dem letzten fertigen Job. Überspringen Sie die Fehler vom Herunterfahren.</translation>
    </message>
    <message>
        <source>“Not enough memory to build and broadcast the table” comes first. The later ERROR lines, including one with exit code 143, belong to the shutdown.</source>
        <translation>Zuerst kommt „Not enough memory to build and broadcast the table“. Die späteren ERROR-Zeilen, darunter eine mit Exit-Code 143, gehören zum Herunterfahren.</translation>
    </message>
    <message>
        <source>All 11 tasks succeeded. Which process assembles a table before it is sent to the executors?</source>
        <translation>Alle 11 Tasks waren erfolgreich. Welcher Prozess setzt eine Tabelle zusammen, bevor sie an die Executors geht?</translation>
    </message>
    <message>
        <source>The driver builds a broadcast table on its own heap, 512 MiB here. That ran out long before Spark&apos;s fixed 8 GiB limit on broadcasts could apply.</source>
        <translation>Der Driver baut eine Broadcast-Tabelle auf seinem eigenen Heap auf, hier 512 MiB. Der lief voll, lange bevor Sparks festes Broadcast-Limit von 8 GiB greifen konnte.</translation>
    </message>
    <message>
        <source>The code never calls collect(). See how the join runs in the Plan tab, and which threshold is set in the Settings tab.</source>
        <translation>Der Code ruft nie collect() auf. Sehen Sie im Tab „Plan“ nach, wie der Join läuft, und im Tab „Konfig.“, welcher Schwellwert gesetzt ist.</translation>
    </message>
    <message>
        <source>The broadcast threshold is 512 MiB, and Spark compares it with an estimate based on the compressed files. In memory, 200,000 descriptions of 1,600 bytes take about 305 MiB before the hash table is built.</source>
        <translation>Der Broadcast-Schwellwert beträgt 512 MiB, und Spark vergleicht ihn mit einer Schätzung anhand der komprimierten Dateien. Im Speicher belegen 200.000 Beschreibungen zu 1.600 Bytes etwa 305 MiB, noch bevor die Hashtabelle entsteht.</translation>
    </message>
    <message>
        <source>Nothing in the code asks for this kind of join. What made Spark choose it?</source>
        <translation>Nichts im Code verlangt diese Art von Join. Warum hat Spark sie gewählt?</translation>
    </message>
    <message>
        <source>Stop the automatic broadcast. Spark then shuffles both sides and joins them one partition at a time, so no process holds the whole table.</source>
        <translation>Schalten Sie den automatischen Broadcast ab. Spark shuffelt dann beide Seiten und joint sie partitionsweise, sodass kein Prozess die ganze Tabelle hält.</translation>
    </message>
    <message>
        <source>Give the executors more memory</source>
        <translation>Den Executors mehr Speicher geben</translation>
    </message>
    <message>
        <source>A broadcast table lives on the heap, of the driver and of every executor. Overhead gives it no room.</source>
        <translation>Eine Broadcast-Tabelle liegt auf dem Heap des Drivers und jedes Executors. Overhead schafft ihr keinen Platz.</translation>
    </message>
    <message>
        <source>spark.sql.autoBroadcastJoinThreshold was set to -1, and Spark used a sort-merge join.</source>
        <translation>spark.sql.autoBroadcastJoinThreshold wurde auf -1 gesetzt, und Spark nutzte einen Sort-Merge-Join.</translation>
    </message>
    <message>
        <source>Small on disk does not mean small in memory. A broadcast table must fit in the heap of the driver and of every executor.</source>
        <translation>Klein auf der Platte heißt nicht klein im Speicher. Eine Broadcast-Tabelle muss in den Heap des Drivers und jedes Executors passen.</translation>
    </message>
    <message>
        <source>The count works, the trails do not</source>
        <translation>Das Zählen klappt, die Klickpfade nicht</translation>
    </message>
    <message>
        <source>Caching and heavy operators</source>
        <translation>Caching und teure Operatoren</translation>
    </message>
    <message>
        <source>A job counts 210,000 clicks and then builds the page trail of each of 120 visits. The count succeeds. The second step brings down two executors in a row.</source>
        <translation>Ein Job zählt 210.000 Klicks und erstellt dann den Klickpfad für jeden von 120 Besuchen. Das Zählen gelingt. Der zweite Schritt bringt nacheinander zwei Executors zu Fall.</translation>
    </message>
    <message>
        <source>Look at stage 2 on the Stage timeline. A task reports an error just before its executor is lost.</source>
        <translation>Sehen Sie sich Stage 2 in der Stage-Zeitleiste an. Ein Task meldet einen Fehler, kurz bevor sein Executor verloren geht.</translation>
    </message>
    <message>
        <source>Task 1 of stage 2 threw OutOfMemoryError on executor 0, after spending three quarters of its time in garbage collection. Task 0 was lost only because that executor died.</source>
        <translation>Task 1 von Stage 2 warf auf Executor 0 einen OutOfMemoryError, nachdem er drei Viertel seiner Zeit mit Garbage Collection verbracht hatte. Task 0 ging nur verloren, weil dieser Executor ausfiel.</translation>
    </message>
    <message>
        <source>Read the error and the exit code, then look at executor 0 in Container memory.</source>
        <translation>Lesen Sie den Fehler und den Exit-Code, und sehen Sie sich dann Executor 0 unter „Container-Speicher“ an.</translation>
    </message>
    <message>
        <source>The error says “Java heap space” and the exit code is 52. Executor 0&apos;s heap peaked at 753 of its 768 MiB.</source>
        <translation>Der Fehler lautet „Java heap space“, der Exit-Code ist 52. Der Heap von Executor 0 erreichte 753 seiner 768 MiB.</translation>
    </message>
    <message>
        <source>Why was there no room for the tasks?</source>
        <translation>Warum war kein Platz für die Tasks?</translation>
    </message>
    <message>
        <source>In Container memory, see what filled the heap before stage 2 began. Line 15 of the job explains it.</source>
        <translation>Sehen Sie unter „Container-Speicher“ nach, was den Heap vor Beginn von Stage 2 füllte. Zeile 15 des Jobs erklärt es.</translation>
    </message>
    <message>
        <source>Cached clicks held 412 MiB when two collect_list tasks needed about 210 MiB each. Spark does not track those lists, so it saw no reason to evict. spark.memory.fraction at 0.95 had let the cache grow that large.</source>
        <translation>Gecachte Klicks belegten 412 MiB, als zwei collect_list-Tasks je etwa 210 MiB brauchten. Spark erfasst diese Listen nicht und sah daher keinen Grund zum Verdrängen. spark.memory.fraction mit 0.95 hatte den Cache so groß werden lassen.</translation>
    </message>
    <message>
        <source>The lists need ordinary heap space. What could move out of their way?</source>
        <translation>Die Listen brauchen gewöhnlichen Heap. Was könnte ihnen Platz machen?</translation>
    </message>
    <message>
        <source>Get the cache out of the way: keep it on disk, drop it, or shrink the region it may fill. The same tasks then have room for their lists.</source>
        <translation>Räumen Sie den Cache aus dem Weg: Halten Sie ihn auf der Platte, verzichten Sie darauf, oder verkleinern Sie den Bereich, den er füllen darf. Dieselben Tasks haben dann Platz für ihre Listen.</translation>
    </message>
    <message>
        <source>Lower spark.memory.storageFraction</source>
        <translation>spark.memory.storageFraction senken</translation>
    </message>
    <message>
        <source>The clicks were persisted with DISK_ONLY.</source>
        <translation>Die Klicks wurden mit DISK_ONLY persistiert.</translation>
    </message>
    <message>
        <source>Spark evicts cached data only for memory that it tracks. A higher spark.memory.fraction leaves less room for everything else, such as the lists of collect_list.</source>
        <translation>Spark verdrängt gecachte Daten nur für Speicher, den es erfasst. Ein höherer Wert für spark.memory.fraction lässt weniger Platz für alles andere, etwa die Listen von collect_list.</translation>
    </message>
    <message>
        <source>Twenty-four rows, none finished</source>
        <translation>Vierundzwanzig Zeilen, keine fertig</translation>
    </message>
    <message>
        <source>Cores that share a heap</source>
        <translation>Kerne, die sich einen Heap teilen</translation>
    </message>
    <message>
        <source>A job finds the median and the peak of 24 turbine waveforms. Each waveform is one row in its own partition, and all are the same size. Not one task finishes.</source>
        <translation>Ein Job ermittelt Median und Spitzenwert von 24 Turbinen-Messkurven. Jede Kurve ist eine Zeile in einer eigenen Partition, und alle sind gleich groß. Kein einziger Task wird fertig.</translation>
    </message>
    <message>
        <source>Zoom in on the earliest failures on the Stage timeline, or find the first “Lost task” line in the Log tab.</source>
        <translation>Zoomen Sie in der Stage-Zeitleiste auf die frühesten Fehler, oder suchen Sie die erste „Lost task“-Zeile im Tab „Log“.</translation>
    </message>
    <message>
        <source>Task 7 threw OutOfMemoryError first. Tasks 3, 1 and 4 followed within a second on the same executor, which was lost five seconds later.</source>
        <translation>Task 7 warf als Erster einen OutOfMemoryError. Die Tasks 3, 1 und 4 folgten binnen einer Sekunde auf demselben Executor, der fünf Sekunden später verloren ging.</translation>
    </message>
    <message>
        <source>Trust the tasks&apos; own errors over the guess about containers. Check the heap peak in Container memory.</source>
        <translation>Trauen Sie den Fehlern der Tasks mehr als der Vermutung über Container. Prüfen Sie die Heap-Spitze unter „Container-Speicher“.</translation>
    </message>
    <message>
        <source>The tasks report “Java heap space”, and the heap peaked at 505 of 512 MiB. Those four spent about 90% of their time in garbage collection.</source>
        <translation>Die Tasks melden „Java heap space“, und der Heap erreichte 505 von 512 MiB. Diese vier verbrachten etwa 90&#xa0;% ihrer Zeit mit Garbage Collection.</translation>
    </message>
    <message>
        <source>No partition is larger than another. On the Stage timeline, count the tasks that run side by side in one executor.</source>
        <translation>Keine Partition ist größer als die andere. Zählen Sie in der Stage-Zeitleiste die Tasks, die in einem Executor nebeneinander laufen.</translation>
    </message>
    <message>
        <source>Eight tasks share one 512 MiB heap, about 64 MiB each, and each splits its waveform into 880,000 strings. There is no shuffle, cache or broadcast join to blame.</source>
        <translation>Acht Tasks teilen sich einen Heap von 512 MiB, je etwa 64 MiB, und jeder zerlegt seine Kurve in 880.000 Strings. Es gibt keinen Shuffle, Cache oder Broadcast-Join, der schuld sein könnte.</translation>
    </message>
    <message>
        <source>A single row cannot be split. How else can each task get more of the same heap?</source>
        <translation>Eine einzelne Zeile lässt sich nicht teilen. Wie kann jeder Task sonst mehr vom selben Heap bekommen?</translation>
    </message>
    <message>
        <source>Run fewer tasks at once in each executor. Every task gets a larger part of the same heap, and the container does not grow.</source>
        <translation>Führen Sie je Executor weniger Tasks zugleich aus. Jeder Task erhält einen größeren Teil desselben Heaps, und der Container wächst nicht.</translation>
    </message>
    <message>
        <source>Add shuffle partitions and overhead</source>
        <translation>Mehr Shuffle-Partitionen und Overhead nehmen</translation>
    </message>
    <message>
        <source>Raise spark.memory.fraction</source>
        <translation>spark.memory.fraction erhöhen</translation>
    </message>
    <message>
        <source>The strings are ordinary objects that Spark does not track. Execution memory peaked at zero, so a larger pool for it changes nothing.</source>
        <translation>Die Strings sind gewöhnliche Objekte, die Spark nicht erfasst. Die Spitze des Execution-Speichers lag bei null, ein größerer Pool dafür ändert also nichts.</translation>
    </message>
    <message>
        <source>The executor ran with 2 cores instead of 8, in the same 512 MiB heap.</source>
        <translation>Der Executor lief mit 2 statt 8 Kernen, im selben Heap von 512 MiB.</translation>
    </message>
    <message>
        <source>Judge a heap by how much it leaves for each running task. When different partitions fail together, count the cores before you buy memory.</source>
        <translation>Beurteilen Sie einen Heap danach, wie viel er jedem laufenden Task lässt. Scheitern verschiedene Partitionen zugleich, zählen Sie die Kerne, bevor Sie Speicher kaufen.</translation>
    </message>
    <message>
        <source>Trouble in the postcodes</source>
        <translation>Ärger mit den Postleitzahlen</translation>
    </message>
    <message>
        <source>Not a memory failure</source>
        <translation>Kein Speicherfehler</translation>
    </message>
    <message>
        <source>A job uses a Python function to count 40,000 customers by postal district. It aborts with a long stack trace. Someone remembers last week&apos;s Python trouble and proposes more overhead.</source>
        <translation>Ein Job zählt mit einer Python-Funktion 40.000 Kunden nach Postleitzahlgebiet. Er bricht mit einem langen Stacktrace ab. Jemand erinnert sich an den Python-Ärger der letzten Woche und schlägt mehr Overhead vor.</translation>
    </message>
    <message>
        <source>Task 2 of stage 0 failed with a PythonException, while the other three tasks succeeded. The rest of the long trace repeats that one error.</source>
        <translation>Task 2 von Stage 0 scheiterte mit einer PythonException, die anderen drei Tasks waren erfolgreich. Der Rest des langen Stacktraces wiederholt diesen einen Fehler.</translation>
    </message>
    <message>
        <source>Which memory limit was crossed, if any?</source>
        <translation>Wurde ein Speicherlimit überschritten, und wenn ja, welches?</translation>
    </message>
    <message>
        <source>Read the last line of the Python traceback. What kind of error is it?</source>
        <translation>Lesen Sie die letzte Zeile des Python-Tracebacks. Was für ein Fehler ist es?</translation>
    </message>
    <message>
        <source>None. Line 9 calls int() on “SW”, the start of the postcode SW1A 1AA, and raises ValueError. No process was killed, and no log shows MemoryError or OutOfMemoryError.</source>
        <translation>Keines. Zeile 9 ruft int() mit „SW“ auf, dem Anfang der Postleitzahl SW1A 1AA, und löst einen ValueError aus. Kein Prozess wurde gekillt, und kein Log zeigt MemoryError oder OutOfMemoryError.</translation>
    </message>
    <message>
        <source>Spark prints “Driver stacktrace” near the end. Select the failure that this trace reports.</source>
        <translation>Spark gibt gegen Ende „Driver stacktrace“ aus. Wählen Sie den Fehler aus, den dieser Stacktrace meldet.</translation>
    </message>
    <message>
        <source>Read the “Job aborted” message above that heading in the Log tab. Which task does it name?</source>
        <translation>Lesen Sie im Tab „Log“ die Meldung „Job aborted“ über dieser Überschrift. Welchen Task nennt sie?</translation>
    </message>
    <message>
        <source>It is task 2 again: the driver only relays its ValueError. Spark prints “Driver stacktrace” whenever a failing task aborts a job, so the heading does not mean that the driver failed.</source>
        <translation>Es ist wieder Task 2: Der Driver reicht dessen ValueError nur weiter. Spark gibt „Driver stacktrace“ immer aus, wenn ein scheiternder Task einen Job abbricht; die Überschrift heißt also nicht, dass der Driver gescheitert ist.</translation>
    </message>
    <message>
        <source>Postcodes that do not start with two digits were filtered out before the Python function, and no memory setting changed.</source>
        <translation>Postleitzahlen, die nicht mit zwei Ziffern beginnen, wurden vor der Python-Funktion herausgefiltert; keine Speichereinstellung wurde geändert.</translation>
    </message>
    <message>
        <source>Read the first error to its last line before you change a setting. No amount of memory cures a bad value.</source>
        <translation>Lesen Sie den ersten Fehler bis zur letzten Zeile, bevor Sie eine Einstellung ändern. Gegen einen ungültigen Wert hilft kein Speicher.</translation>
    </message>
    <message>
        <source>Gone without a word</source>
        <translation>Wortlos verschwunden</translation>
    </message>
    <message>
        <source>A task without metrics</source>
        <translation>Ein Task ohne Metriken</translation>
    </message>
    <message>
        <source>A job joins 330,000 parcel scans to their depots. Two executors vanish without an error, and the job ends on a fetch failure. There are no executor logs, and every finished task looks healthy.</source>
        <translation>Ein Job joint 330.000 Paketscans mit ihren Depots. Zwei Executors verschwinden ohne Fehlermeldung, und der Job endet mit einem Fetch-Fehler. Executor-Logs gibt es nicht, und jeder fertige Task wirkt unauffällig.</translation>
    </message>
    <message>
        <source>On the Stage timeline, look before the first fetch failure. Which task was running when an executor was lost?</source>
        <translation>Schauen Sie in der Stage-Zeitleiste vor den ersten Fetch-Fehler. Welcher Task lief, als ein Executor verloren ging?</translation>
    </message>
    <message>
        <source>Executor 0 was lost while it ran task 33 of stage 4. The same partition later took down executor 1. Both fetch failures are consequences.</source>
        <translation>Executor 0 ging verloren, während er Task 33 von Stage 4 ausführte. Dieselbe Partition brachte später Executor 1 zu Fall. Beide Fetch-Fehler sind Folgen davon.</translation>
    </message>
    <message>
        <source>Find the exit code in the Executors tab. Then read spark.executor.extraJavaOptions in the Settings tab.</source>
        <translation>Suchen Sie den Exit-Code im Tab „Executors“. Lesen Sie dann spark.executor.extraJavaOptions im Tab „Konfig.“.</translation>
    </message>
    <message>
        <source>Both executors exited with code 3, and -XX:+ExitOnOutOfMemoryError is set. Java quit at its first OutOfMemoryError, before Spark could report it. That points to the 512 MiB heap; a container kill would give 137.</source>
        <translation>Beide Executors endeten mit Code 3, und -XX:+ExitOnOutOfMemoryError ist gesetzt. Java beendete sich beim ersten OutOfMemoryError, bevor Spark ihn melden konnte. Das deutet auf den Heap von 512 MiB; ein Container-Kill ergäbe 137.</translation>
    </message>
    <message>
        <source>The task that died reported nothing. In stage 4, look for a bar marked as inferred.</source>
        <translation>Der abgestürzte Task hat nichts gemeldet. Suchen Sie in Stage 4 einen als abgeleitet markierten Balken.</translation>
    </message>
    <message>
        <source>Finished tasks are only the survivors. Compare the missing one with them, and read line 10 of the job.</source>
        <translation>Fertige Tasks sind nur die Überlebenden. Vergleichen Sie den fehlenden mit ihnen, und lesen Sie Zeile 10 des Jobs.</translation>
    </message>
    <message>
        <source>80% of the scans carry depot_id -1, so they meet in one partition. The sort-merge join buffers all the scans of that key, about 2 kB each.</source>
        <translation>80&#xa0;% der Scans tragen depot_id -1 und landen daher in einer Partition. Der Sort-Merge-Join puffert alle Scans dieses Schlüssels, je etwa 2 kB.</translation>
    </message>
    <message>
        <source>AQE&apos;s skew join is already on. Compare its size threshold in the Settings tab with the 40 MiB partition.</source>
        <translation>Der Skew-Join von AQE ist schon aktiv. Vergleichen Sie seinen Größenschwellwert im Tab „Konfig.“ mit der Partition von 40 MiB.</translation>
    </message>
    <message>
        <source>Have the hot partition split. AQE can do that for this join, but only above its threshold, 256 MiB by default. Bring the threshold and the advisory size below the partition&apos;s compressed size.</source>
        <translation>Lassen Sie die übergroße Partition aufteilen. AQE kann das bei diesem Join, aber nur oberhalb seines Schwellwerts von standardmäßig 256 MiB. Senken Sie Schwellwert und Zielgröße unter die komprimierte Größe der Partition.</translation>
    </message>
    <message>
        <source>Add a random salt to both tables</source>
        <translation>Beiden Tabellen einen zufälligen Salt geben</translation>
    </message>
    <message>
        <source>Repartition both tables by depot_id</source>
        <translation>Beide Tabellen nach depot_id repartitionieren</translation>
    </message>
    <message>
        <source>Every scan of depot -1 still lands in one partition. The explicit shuffle also stops AQE from splitting it.</source>
        <translation>Jeder Scan von Depot -1 landet weiter in einer Partition. Der explizite Shuffle hindert AQE zudem daran, sie aufzuteilen.</translation>
    </message>
    <message>
        <source>AQE&apos;s skew threshold was lowered to 8 MiB and its advisory size to 4 MiB, which turned the join&apos;s 40 tasks into 51.</source>
        <translation>Der Skew-Schwellwert von AQE wurde auf 8 MiB gesenkt und die Zielgröße auf 4 MiB; so wurden aus den 40 Tasks des Joins 51.</translation>
    </message>
    <message>
        <source>The task that matters often leaves no metrics. Subtract what the finished tasks read from what the earlier stages wrote, and you have its input.</source>
        <translation>Der entscheidende Task hinterlässt oft keine Metriken. Ziehen Sie von dem, was die früheren Stages schrieben, ab, was die fertigen Tasks lasen, und Sie haben seinen Input.</translation>
    </message>
    <message>
        <source>High: a message states it, or two independent kinds of evidence agree. Medium: it is inferred. Low: it is the likeliest of several. The limit can be certain while the cause is not.</source>
        <translation>Hoch: Eine Meldung sagt es, oder zwei unabhängige Arten von Belegen stimmen überein. Mittel: Es ist abgeleitet. Niedrig: Es ist die wahrscheinlichste von mehreren Möglichkeiten. Das Limit kann feststehen, auch wenn die Ursache offen ist.</translation>
    </message>
    <message>
        <source>Wide rows</source>
        <translation>Breite Zeilen</translation>
    </message>
    <message>
        <source>One row, or a batch with a fixed number of rows, is too large. More partitions do not help; smaller batches or shorter values do.</source>
        <translation>Eine Zeile oder ein Batch mit fester Zeilenzahl ist zu groß. Mehr Partitionen helfen nicht, kleinere Batches oder kürzere Werte schon.</translation>
    </message>
    <message>
        <source>Unsplit input</source>
        <translation>Ungeteilter Input</translation>
    </message>
    <message>
        <source>One task must take a whole file, row group or query result, because Spark cannot divide it.</source>
        <translation>Ein Task muss eine Datei, eine Row Group oder ein Abfrageergebnis ganz übernehmen, weil Spark sie nicht teilen kann.</translation>
    </message>
    <message>
        <source>Too many buffers</source>
        <translation>Zu viele Puffer</translation>
    </message>
    <message>
        <source>Many open files, columns or streams each keep a buffer at the same time.</source>
        <translation>Viele offene Dateien, Spalten oder Streams halten gleichzeitig je einen Puffer.</translation>
    </message>
    <message>
        <source>Growing state</source>
        <translation>Wachsender State</translation>
    </message>
    <message>
        <source>A stream keeps more keys with every batch, because no watermark or timeout removes them.</source>
        <translation>Ein Stream hält mit jedem Batch mehr Schlüssel, weil kein Watermark und kein Timeout sie entfernt.</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Rückstau</translation>
    </message>
    <message>
        <source>One batch of a stream takes all the input that was waiting. A watermark moves only between batches.</source>
        <translation>Ein Batch eines Streams nimmt den gesamten wartenden Input. Ein Watermark rückt nur zwischen Batches vor.</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Leck</translation>
    </message>
    <message>
        <source>Something is kept for each iteration or batch and never released, so what collections leave rises slowly.</source>
        <translation>Je Iteration oder Batch wird etwas behalten und nie freigegeben, daher steigt die Belegung nach der Garbage Collection langsam an.</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>Modellgröße</translation>
    </message>
    <message>
        <source>A model or its training statistics are too large, however little input there is.</source>
        <translation>Ein Modell oder seine Trainingsstatistiken sind zu groß, egal wie klein der Input ist.</translation>
    </message>
    <message>
        <source>The rows that the vectorized Parquet reader holds at once, however long they are. Default 4,096.</source>
        <translation>Die Zahl der Zeilen, die der vektorisierte Parquet-Reader zugleich hält, egal wie lang sie sind. Standard: 4.096.</translation>
    </message>
    <message>
        <source>The rows that the vectorized ORC reader holds at once, however long they are. Default 4,096.</source>
        <translation>Die Zahl der Zeilen, die der vektorisierte ORC-Reader zugleich hält, egal wie lang sie sind. Standard: 4.096.</translation>
    </message>
    <message>
        <source>The rows in one batch of a cached DataFrame. Each batch is built whole on the heap. Default 10,000.</source>
        <translation>Die Zahl der Zeilen je Batch eines gecachten DataFrames. Jeder Batch entsteht komplett auf dem Heap. Standard: 10.000.</translation>
    </message>
    <message>
        <source>Reading a JDBC result</source>
        <translation>Lesen eines JDBC-Ergebnisses</translation>
    </message>
    <message>
        <source>one task takes a whole query result</source>
        <translation>Ein Task übernimmt ein ganzes Abfrageergebnis</translation>
    </message>
    <message>
        <source>Set the reader&apos;s fetchsize option</source>
        <translation>Reader-Option fetchsize setzen</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s driver otherwise keeps the whole result. MySQL also needs useCursorFetch=true in the URL.</source>
        <translation>Der PostgreSQL-Treiber hält sonst das ganze Ergebnis. MySQL braucht zusätzlich useCursorFetch=true in der URL.</translation>
    </message>
    <message>
        <source>Split the query over several tasks</source>
        <translation>Die Abfrage auf mehrere Tasks verteilen</translation>
    </message>
    <message>
        <source>Set partitionColumn, lowerBound, upperBound and numPartitions together, with dbtable. Without them one task reads every row.</source>
        <translation>Setzen Sie partitionColumn, lowerBound, upperBound und numPartitions gemeinsam, mit dbtable. Ohne sie liest ein Task alle Zeilen.</translation>
    </message>
    <message>
        <source>Filling Oracle&apos;s fetch buffers</source>
        <translation>Füllen von Oracles Fetch-Puffern</translation>
    </message>
    <message>
        <source>one fetch of rows is too large</source>
        <translation>Ein einzelner Fetch von Zeilen ist zu groß</translation>
    </message>
    <message>
        <source>Lower the reader&apos;s fetchsize option</source>
        <translation>Reader-Option fetchsize senken</translation>
    </message>
    <message>
        <source>The driver holds that many rows at once. Older Oracle drivers reserve each column&apos;s declared width for every row.</source>
        <translation>Der Treiber hält so viele Zeilen zugleich. Ältere Oracle-Treiber reservieren für jede Zeile die deklarierte Breite jeder Spalte.</translation>
    </message>
    <message>
        <source>Select only the columns that the job needs</source>
        <translation>Nur die Spalten wählen, die der Job braucht</translation>
    </message>
    <message>
        <source>The reader loads only the columns that the query uses, so leave out the largest ones.</source>
        <translation>Der Reader lädt nur die Spalten, die die Abfrage nutzt; lassen Sie also die größten weg.</translation>
    </message>
    <message>
        <source>Filling a JDBC insert batch</source>
        <translation>Füllen eines JDBC-Insert-Batches</translation>
    </message>
    <message>
        <source>one batch of inserted rows is too large</source>
        <translation>Ein Batch eingefügter Zeilen ist zu groß</translation>
    </message>
    <message>
        <source>Lower the writer&apos;s batchsize option</source>
        <translation>Writer-Option batchsize senken</translation>
    </message>
    <message>
        <source>Each task keeps that many rows until it sends them. The default is 1,000.</source>
        <translation>Jeder Task hält so viele Zeilen, bis er sie sendet. Standard ist 1.000.</translation>
    </message>
    <message>
        <source>Writing rows through JDBC</source>
        <translation>Schreiben von Zeilen per JDBC</translation>
    </message>
    <message>
        <source>Replaying a Delta table&apos;s log</source>
        <translation>Abspielen des Logs einer Delta-Tabelle</translation>
    </message>
    <message>
        <source>the table has very many files</source>
        <translation>Die Tabelle hat sehr viele Dateien</translation>
    </message>
    <message>
        <source>Raise spark.databricks.delta.snapshotPartitions</source>
        <translation>spark.databricks.delta.snapshotPartitions erhöhen</translation>
    </message>
    <message>
        <source>Each task holds its share of the table&apos;s file entries. The default is 50 tasks.</source>
        <translation>Jeder Task hält seinen Anteil an den Dateieinträgen der Tabelle. Standard sind 50 Tasks.</translation>
    </message>
    <message>
        <source>Compact the table with OPTIMIZE</source>
        <translation>Die Tabelle mit OPTIMIZE kompaktieren</translation>
    </message>
    <message>
        <source>Delta&apos;s log keeps an entry for every file, so fewer files need less memory.</source>
        <translation>Deltas Log führt für jede Datei einen Eintrag; weniger Dateien brauchen also weniger Speicher.</translation>
    </message>
    <message>
        <source>Listing a Delta table&apos;s files</source>
        <translation>Auflisten der Dateien einer Delta-Tabelle</translation>
    </message>
    <message>
        <source>Filter on the table&apos;s partition columns</source>
        <translation>Nach den Partitionsspalten der Tabelle filtern</translation>
    </message>
    <message>
        <source>Only the files of the matching partitions are then listed.</source>
        <translation>Dann werden nur die Dateien der passenden Partitionen aufgelistet.</translation>
    </message>
    <message>
        <source>Rows of other partitions are left out.</source>
        <translation>Zeilen anderer Partitionen entfallen.</translation>
    </message>
    <message>
        <source>Writing a Delta checkpoint</source>
        <translation>Schreiben eines Delta-Checkpoints</translation>
    </message>
    <message>
        <source>Write the checkpoint in several parts</source>
        <translation>Den Checkpoint in mehreren Teilen schreiben</translation>
    </message>
    <message>
        <source>Set spark.databricks.delta.checkpoint.partSize to the most entries that one task should write.</source>
        <translation>Setzen Sie spark.databricks.delta.checkpoint.partSize auf die Zahl der Einträge, die ein Task höchstens schreiben soll.</translation>
    </message>
    <message>
        <source>Committing to a Delta table</source>
        <translation>Commit in eine Delta-Tabelle</translation>
    </message>
    <message>
        <source>one commit lists very many files</source>
        <translation>Ein Commit führt sehr viele Dateien auf</translation>
    </message>
    <message>
        <source>Write fewer files in each commit</source>
        <translation>Weniger Dateien je Commit schreiben</translation>
    </message>
    <message>
        <source>The driver holds an entry for every written file. Use fewer, larger files, or load a few partitions at a time.</source>
        <translation>Der Driver hält für jede geschriebene Datei einen Eintrag. Nutzen Sie weniger, größere Dateien, oder laden Sie jeweils nur wenige Partitionen.</translation>
    </message>
    <message>
        <source>Running a Delta MERGE</source>
        <translation>Ausführen eines Delta-MERGE</translation>
    </message>
    <message>
        <source>Name the target&apos;s partitions in the MERGE condition</source>
        <translation>Die Zielpartitionen in der MERGE-Bedingung nennen</translation>
    </message>
    <message>
        <source>Delta then searches only those partitions for matches.</source>
        <translation>Delta sucht dann nur in diesen Partitionen nach Treffern.</translation>
    </message>
    <message>
        <source>Rows in other partitions no longer match.</source>
        <translation>Zeilen in anderen Partitionen sind keine Treffer mehr.</translation>
    </message>
    <message>
        <source>Decoding a batch of Iceberg rows</source>
        <translation>Dekodieren eines Iceberg-Batches</translation>
    </message>
    <message>
        <source>a batch of Iceberg rows is too large</source>
        <translation>Ein Batch von Iceberg-Zeilen ist zu groß</translation>
    </message>
    <message>
        <source>Lower read.parquet.vectorization.batch-size</source>
        <translation>read.parquet.vectorization.batch-size senken</translation>
    </message>
    <message>
        <source>This table property is 5,000 rows by default. The reader&apos;s batch-size option overrides it; Spark&apos;s own batch size is not obeyed.</source>
        <translation>Diese Tabelleneigenschaft steht standardmäßig auf 5.000 Zeilen. Die Reader-Option batch-size hat Vorrang; Sparks eigene Batch-Größe gilt nicht.</translation>
    </message>
    <message>
        <source>Turn off Iceberg&apos;s vectorized reader</source>
        <translation>Icebergs vektorisierten Reader abschalten</translation>
    </message>
    <message>
        <source>With spark.sql.iceberg.vectorization.enabled=false it decodes one row at a time, more slowly.</source>
        <translation>Mit spark.sql.iceberg.vectorization.enabled=false dekodiert er Zeile für Zeile, dafür langsamer.</translation>
    </message>
    <message>
        <source>Reading an Iceberg table&apos;s manifests</source>
        <translation>Lesen der Manifeste einer Iceberg-Tabelle</translation>
    </message>
    <message>
        <source>Compact the table with rewrite_data_files</source>
        <translation>Die Tabelle mit rewrite_data_files kompaktieren</translation>
    </message>
    <message>
        <source>This procedure merges small files and applies their deletes, so later reads hold less.</source>
        <translation>Diese Prozedur legt kleine Dateien zusammen und wendet ihre Löschungen an, sodass spätere Lesevorgänge weniger halten.</translation>
    </message>
    <message>
        <source>Parsing an Iceberg table&apos;s metadata</source>
        <translation>Parsen der Metadaten einer Iceberg-Tabelle</translation>
    </message>
    <message>
        <source>the table keeps a very long history</source>
        <translation>Die Tabelle führt eine sehr lange Historie</translation>
    </message>
    <message>
        <source>Remove old snapshots with expire_snapshots</source>
        <translation>Alte Snapshots mit expire_snapshots entfernen</translation>
    </message>
    <message>
        <source>The metadata file lists every snapshot that is kept, and is read whole.</source>
        <translation>Die Metadatendatei führt jeden aufbewahrten Snapshot auf und wird ganz gelesen.</translation>
    </message>
    <message>
        <source>Time travel to those snapshots ends.</source>
        <translation>Time Travel zu diesen Snapshots entfällt.</translation>
    </message>
    <message>
        <source>Committing to an Iceberg table</source>
        <translation>Commit in eine Iceberg-Tabelle</translation>
    </message>
    <message>
        <source>Loading Iceberg delete files</source>
        <translation>Laden von Iceberg-Delete-Dateien</translation>
    </message>
    <message>
        <source>one task holds all the deletes for its files</source>
        <translation>Ein Task hält alle Löschungen für seine Dateien</translation>
    </message>
    <message>
        <source>Writing many Iceberg partitions at once</source>
        <translation>Schreiben vieler Iceberg-Partitionen zugleich</translation>
    </message>
    <message>
        <source>each task keeps a file open for every partition</source>
        <translation>Jeder Task hält für jede Partition eine Datei offen</translation>
    </message>
    <message>
        <source>Set the writer&apos;s fanout-enabled option to false</source>
        <translation>Writer-Option fanout-enabled auf false setzen</translation>
    </message>
    <message>
        <source>Each task then keeps one file open. Rows must arrive sorted by partition, which recent Iceberg versions ask Spark to do.</source>
        <translation>Jeder Task hält dann nur eine Datei offen. Die Zeilen müssen nach Partition sortiert ankommen, was neuere Iceberg-Versionen von Spark anfordern.</translation>
    </message>
    <message>
        <source>Set the table property write.distribution-mode to hash</source>
        <translation>Tabelleneigenschaft write.distribution-mode auf hash setzen</translation>
    </message>
    <message>
        <source>Rows are then shuffled by partition, so each task writes few partitions.</source>
        <translation>Ein Shuffle verteilt die Zeilen dann nach Partition, sodass jeder Task nur wenige Partitionen schreibt.</translation>
    </message>
    <message>
        <source>Committing to a Hudi table</source>
        <translation>Commit in eine Hudi-Tabelle</translation>
    </message>
    <message>
        <source>Looking up keys in Hudi&apos;s index</source>
        <translation>Schlüsselsuche in Hudis Index</translation>
    </message>
    <message>
        <source>one task checks too many record keys</source>
        <translation>Ein Task prüft zu viele Record Keys</translation>
    </message>
    <message>
        <source>Spread Hudi&apos;s index lookup over more tasks</source>
        <translation>Hudis Indexsuche auf mehr Tasks verteilen</translation>
    </message>
    <message>
        <source>For a Bloom index, raise hoodie.bloom.index.parallelism and lower hoodie.bloom.index.keys.per.bucket (10 million).</source>
        <translation>Erhöhen Sie bei einem Bloom-Index hoodie.bloom.index.parallelism, und senken Sie hoodie.bloom.index.keys.per.bucket (10 Millionen).</translation>
    </message>
    <message>
        <source>Merging updates into a Hudi file</source>
        <translation>Merge von Updates in eine Hudi-Datei</translation>
    </message>
    <message>
        <source>one task holds all the updates for a file</source>
        <translation>Ein Task hält alle Updates für eine Datei</translation>
    </message>
    <message>
        <source>Make Hudi&apos;s merge spill sooner</source>
        <translation>Hudis Merge früher auslagern lassen</translation>
    </message>
    <message>
        <source>Lower hoodie.memory.merge.fraction (0.6), or set hoodie.memory.merge.max.size in bytes, which overrides it.</source>
        <translation>Senken Sie hoodie.memory.merge.fraction (0.6), oder setzen Sie hoodie.memory.merge.max.size in Bytes, was Vorrang hat.</translation>
    </message>
    <message>
        <source>Writing a Hudi log block</source>
        <translation>Schreiben eines Hudi-Log-Blocks</translation>
    </message>
    <message>
        <source>each task buffers a whole log block</source>
        <translation>Jeder Task puffert einen ganzen Log-Block</translation>
    </message>
    <message>
        <source>Write smaller Hudi log blocks</source>
        <translation>Kleinere Hudi-Log-Blöcke schreiben</translation>
    </message>
    <message>
        <source>A block is held whole when it is written or read. Lower the writer&apos;s hoodie.logfile.data.block.max.size (256 MiB).</source>
        <translation>Ein Block wird beim Schreiben und Lesen ganz gehalten. Senken Sie beim Writer hoodie.logfile.data.block.max.size (256 MiB).</translation>
    </message>
    <message>
        <source>Merging Hudi&apos;s log files</source>
        <translation>Merge von Hudis Log-Dateien</translation>
    </message>
    <message>
        <source>one task merges all the log files of a file group</source>
        <translation>Ein Task führt alle Log-Dateien einer File Group zusammen</translation>
    </message>
    <message>
        <source>Compact the Hudi table more often</source>
        <translation>Die Hudi-Tabelle öfter kompaktieren</translation>
    </message>
    <message>
        <source>Fewer log files then wait to be merged. Lower hoodie.compact.inline.max.delta.commits (5), and check that compaction runs.</source>
        <translation>Dann warten weniger Log-Dateien auf den Merge. Senken Sie hoodie.compact.inline.max.delta.commits (5), und prüfen Sie, ob die Kompaktierung läuft.</translation>
    </message>
    <message>
        <source>Make Hudi&apos;s compaction spill sooner</source>
        <translation>Hudis Kompaktierung früher auslagern lassen</translation>
    </message>
    <message>
        <source>Lower hoodie.memory.compaction.fraction (0.6), or set hoodie.memory.compaction.max.size in bytes, which overrides it.</source>
        <translation>Senken Sie hoodie.memory.compaction.fraction (0.6), oder setzen Sie hoodie.memory.compaction.max.size in Bytes, was Vorrang hat.</translation>
    </message>
    <message>
        <source>Loading Hudi&apos;s timeline</source>
        <translation>Laden von Hudis Timeline</translation>
    </message>
    <message>
        <source>Archive fewer Hudi commits at a time</source>
        <translation>Weniger Hudi-Commits auf einmal archivieren</translation>
    </message>
    <message>
        <source>The archiver holds hoodie.commits.archival.batch commits at once, 10 by default.</source>
        <translation>Die Archivierung hält hoodie.commits.archival.batch Commits zugleich, standardmäßig 10.</translation>
    </message>
    <message>
        <source>Listing a Hudi table&apos;s files</source>
        <translation>Auflisten der Dateien einer Hudi-Tabelle</translation>
    </message>
    <message>
        <source>Let Hudi&apos;s view of the files spill to disk</source>
        <translation>Hudis Dateisicht auf die Platte auslagern lassen</translation>
    </message>
    <message>
        <source>For a writer, set hoodie.filesystem.view.type to SPILLABLE_DISK. The default keeps every listed file in memory.</source>
        <translation>Setzen Sie für einen Writer hoodie.filesystem.view.type auf SPILLABLE_DISK. Der Standard hält jede aufgelistete Datei im Speicher.</translation>
    </message>
    <message>
        <source>Fetching records from Kafka</source>
        <translation>Abholen von Datensätzen aus Kafka</translation>
    </message>
    <message>
        <source>one batch takes all the waiting Kafka records</source>
        <translation>Ein Batch nimmt alle wartenden Kafka-Datensätze</translation>
    </message>
    <message>
        <source>Set the source&apos;s maxOffsetsPerTrigger option</source>
        <translation>Option maxOffsetsPerTrigger der Quelle setzen</translation>
    </message>
    <message>
        <source>It caps the records in each new batch; a failed batch runs again as it was, and Trigger.Once ignores it. DStreams use spark.streaming.kafka.maxRatePerPartition.</source>
        <translation>Sie begrenzt die Datensätze jedes neuen Batches; ein gescheiterter Batch läuft unverändert erneut, und Trigger.Once ignoriert sie. DStreams nutzen spark.streaming.kafka.maxRatePerPartition.</translation>
    </message>
    <message>
        <source>Fetch less from Kafka at a time</source>
        <translation>Weniger auf einmal aus Kafka holen</translation>
    </message>
    <message>
        <source>Lower the source&apos;s options kafka.max.partition.fetch.bytes (1 MiB) and kafka.max.poll.records (500).</source>
        <translation>Senken Sie an der Quelle die Optionen kafka.max.partition.fetch.bytes (1 MiB) und kafka.max.poll.records (500).</translation>
    </message>
    <message>
        <source>Check that kafka.security.protocol matches the broker</source>
        <translation>Prüfen, ob kafka.security.protocol zum Broker passt</translation>
    </message>
    <message>
        <source>A plaintext client reads a TLS broker&apos;s reply as a length of about 336 MiB, and allocates it.</source>
        <translation>Ein Klartext-Client liest die Antwort eines TLS-Brokers als Länge von etwa 336 MiB und fordert so viel Speicher an.</translation>
    </message>
    <message>
        <source>Receiving a Kafka broker&apos;s reply</source>
        <translation>Empfangen der Antwort eines Kafka-Brokers</translation>
    </message>
    <message>
        <source>Sending records to Kafka</source>
        <translation>Senden von Datensätzen an Kafka</translation>
    </message>
    <message>
        <source>each Kafka producer buffers its unsent records</source>
        <translation>Jeder Kafka-Producer puffert seine ungesendeten Datensätze</translation>
    </message>
    <message>
        <source>Lower the sink&apos;s kafka.buffer.memory option</source>
        <translation>Sink-Option kafka.buffer.memory senken</translation>
    </message>
    <message>
        <source>Each producer buffers up to that much, 32 MiB by default. In your own code, share one producer in each executor.</source>
        <translation>Jeder Producer puffert bis zu dieser Menge, standardmäßig 32 MiB. Nutzen Sie in eigenem Code einen gemeinsamen Producer je Executor.</translation>
    </message>
    <message>
        <source>Buffering an upload to S3</source>
        <translation>Puffern eines Uploads nach S3</translation>
    </message>
    <message>
        <source>each open file buffers its upload in memory</source>
        <translation>Jede offene Datei puffert ihren Upload im Speicher</translation>
    </message>
    <message>
        <source>Buffer uploads on disk</source>
        <translation>Uploads auf der Platte puffern</translation>
    </message>
    <message>
        <source>With fs.s3a.fast.upload.buffer set to array or bytebuffer, each open file keeps several blocks in memory. The default, disk, needs Hadoop 2.8.</source>
        <translation>Steht fs.s3a.fast.upload.buffer auf array oder bytebuffer, hält jede offene Datei mehrere Blöcke im Speicher. Der Standard, disk, setzt Hadoop 2.8 voraus.</translation>
    </message>
    <message>
        <source>Keep fewer files open in each task</source>
        <translation>Weniger Dateien je Task offen halten</translation>
    </message>
    <message>
        <source>Each open file has its own buffers. Sort each task&apos;s rows by the partition columns, and leave spark.sql.maxConcurrentOutputFileWriters at 0.</source>
        <translation>Jede offene Datei hat eigene Puffer. Sortieren Sie die Zeilen jedes Tasks nach den Partitionsspalten, und lassen Sie spark.sql.maxConcurrentOutputFileWriters auf 0.</translation>
    </message>
    <message>
        <source>Buffering an upload to Azure storage</source>
        <translation>Puffern eines Uploads nach Azure Storage</translation>
    </message>
    <message>
        <source>Set fs.azure.data.blocks.buffer to disk. Versions without that setting hold less with a lower fs.azure.write.max.requests.to.queue.</source>
        <translation>Setzen Sie fs.azure.data.blocks.buffer auf disk. Versionen ohne diese Einstellung halten weniger, wenn Sie fs.azure.write.max.requests.to.queue senken.</translation>
    </message>
    <message>
        <source>Buffering an upload to Cloud Storage</source>
        <translation>Puffern eines Uploads nach Cloud Storage</translation>
    </message>
    <message>
        <source>Upload in smaller chunks</source>
        <translation>In kleineren Chunks hochladen</translation>
    </message>
    <message>
        <source>Each open file keeps one chunk of fs.gs.outputstream.upload.chunk.size, by default 64 MiB, or 24 MiB in newer connectors.</source>
        <translation>Jede offene Datei hält einen Chunk der Größe fs.gs.outputstream.upload.chunk.size, standardmäßig 64 MiB, in neueren Konnektoren 24 MiB.</translation>
    </message>
    <message>
        <source>Reading files in Photon</source>
        <translation>Lesen von Dateien in Photon</translation>
    </message>
    <message>
        <source>a batch of decoded columns is too large</source>
        <translation>Ein Batch dekodierter Spalten ist zu groß</translation>
    </message>
    <message>
        <source>Select only the columns that you need</source>
        <translation>Nur die benötigten Spalten wählen</translation>
    </message>
    <message>
        <source>A batch holds every selected column. Long strings and nested values weigh most.</source>
        <translation>Ein Batch enthält jede gewählte Spalte. Lange Strings und verschachtelte Werte wiegen am meisten.</translation>
    </message>
    <message>
        <source>Lower spark.sql.files.maxPartitionBytes</source>
        <translation>spark.sql.files.maxPartitionBytes senken</translation>
    </message>
    <message>
        <source>Each task then reads less (default 128 MiB). A row group or a gzip file is never split.</source>
        <translation>Jeder Task liest dann weniger (Standard: 128 MiB). Eine Row Group oder gzip-Datei wird nie geteilt.</translation>
    </message>
    <message>
        <source>Run this job without Photon</source>
        <translation>Diesen Job ohne Photon ausführen</translation>
    </message>
    <message>
        <source>Clear Use Photon Acceleration in the cluster&apos;s settings. Serverless compute and SQL warehouses always use Photon.</source>
        <translation>Deaktivieren Sie „Use Photon Acceleration“ in den Cluster-Einstellungen. Serverless Compute und SQL Warehouses nutzen Photon immer.</translation>
    </message>
    <message>
        <source>Sorting in Photon</source>
        <translation>Sortieren in Photon</translation>
    </message>
    <message>
        <source>a partition is too large to sort in native memory</source>
        <translation>Eine Partition ist zum Sortieren im nativen Speicher zu groß</translation>
    </message>
    <message>
        <source>Split the shuffle into more partitions</source>
        <translation>Den Shuffle in mehr Partitionen teilen</translation>
    </message>
    <message>
        <source>Raise spark.sql.shuffle.partitions. Adaptive execution merges them again unless spark.sql.adaptive.advisoryPartitionSizeInBytes is lowered too.</source>
        <translation>Erhöhen Sie spark.sql.shuffle.partitions. AQE legt sie wieder zusammen, sofern Sie nicht auch spark.sql.adaptive.advisoryPartitionSizeInBytes senken.</translation>
    </message>
    <message>
        <source>Building a broadcast table in Photon</source>
        <translation>Aufbau einer Broadcast-Tabelle in Photon</translation>
    </message>
    <message>
        <source>a broadcast table is held whole</source>
        <translation>Eine Broadcast-Tabelle wird ganz gehalten</translation>
    </message>
    <message>
        <source>Turn off automatic broadcast joins</source>
        <translation>Automatische Broadcast-Joins abschalten</translation>
    </message>
    <message>
        <source>Databricks has a second threshold for adaptive execution, so set both to -1. Broadcast hints still apply, so remove them too.</source>
        <translation>Databricks hat einen zweiten Schwellwert für AQE; setzen Sie also beide auf -1. Broadcast-Hints gelten weiter, entfernen Sie daher auch diese.</translation>
    </message>
    <message>
        <source>Refresh the statistics of the joined tables</source>
        <translation>Die Statistiken der Join-Tabellen aktualisieren</translation>
    </message>
    <message>
        <source>Run ANALYZE TABLE with COMPUTE STATISTICS. Old statistics can make a large table look small.</source>
        <translation>Führen Sie ANALYZE TABLE mit COMPUTE STATISTICS aus. Alte Statistiken können eine große Tabelle klein erscheinen lassen.</translation>
    </message>
    <message>
        <source>Write NOT IN as NOT EXISTS</source>
        <translation>NOT IN als NOT EXISTS schreiben</translation>
    </message>
    <message>
        <source>A NOT IN subquery is broadcast whatever its size.</source>
        <translation>Eine NOT IN-Unterabfrage wird per Broadcast verteilt, egal wie groß sie ist.</translation>
    </message>
    <message>
        <source>The result differs where the compared columns hold nulls.</source>
        <translation>Das Ergebnis weicht ab, wo die verglichenen Spalten NULL enthalten.</translation>
    </message>
    <message>
        <source>Building a hash join in Photon</source>
        <translation>Aufbau eines Hash-Joins in Photon</translation>
    </message>
    <message>
        <source>one side of a join is held as a hash table</source>
        <translation>Eine Seite eines Joins wird als Hashtabelle gehalten</translation>
    </message>
    <message>
        <source>Aggregating in Photon</source>
        <translation>Aggregieren in Photon</translation>
    </message>
    <message>
        <source>a partition has too many groups, or too large ones</source>
        <translation>Eine Partition hat zu viele oder zu große Gruppen</translation>
    </message>
    <message>
        <source>Avoid aggregates that keep every value</source>
        <translation>Aggregationen meiden, die jeden Wert behalten</translation>
    </message>
    <message>
        <source>collect_list, collect_set and percentile keep all values of a group. approx_percentile keeps a small summary.</source>
        <translation>collect_list, collect_set und percentile behalten alle Werte einer Gruppe. approx_percentile hält nur eine kleine Zusammenfassung.</translation>
    </message>
    <message>
        <source>The results become estimates.</source>
        <translation>Die Ergebnisse werden zu Schätzwerten.</translation>
    </message>
    <message>
        <source>Writing a shuffle in Photon</source>
        <translation>Schreiben eines Shuffles in Photon</translation>
    </message>
    <message>
        <source>rows are buffered for every output partition</source>
        <translation>Für jede Ausgabepartition werden Zeilen gepuffert</translation>
    </message>
    <message>
        <source>Writing files in Photon</source>
        <translation>Schreiben von Dateien in Photon</translation>
    </message>
    <message>
        <source>each open file buffers all of its columns</source>
        <translation>Jede offene Datei puffert alle ihre Spalten</translation>
    </message>
    <message>
        <source>Running a query in Photon</source>
        <translation>Ausführen einer Abfrage in Photon</translation>
    </message>
    <message>
        <source>the engine&apos;s native memory outgrew its allowance</source>
        <translation>Der native Speicher der Engine überstieg sein Budget</translation>
    </message>
    <message>
        <source>Run fewer tasks on each executor</source>
        <translation>Weniger Tasks je Executor ausführen</translation>
    </message>
    <message>
        <source>Running tasks share the off-heap pool. Lower spark.executor.cores or raise spark.task.cpus.</source>
        <translation>Laufende Tasks teilen sich den Off-Heap-Pool. Senken Sie spark.executor.cores, oder erhöhen Sie spark.task.cpus.</translation>
    </message>
    <message>
        <source>Reading files in Gluten</source>
        <translation>Lesen von Dateien in Gluten</translation>
    </message>
    <message>
        <source>Lower spark.gluten.sql.columnar.maxBatchSize</source>
        <translation>spark.gluten.sql.columnar.maxBatchSize senken</translation>
    </message>
    <message>
        <source>A batch has up to 4,096 rows by default, however wide they are.</source>
        <translation>Ein Batch hat standardmäßig bis zu 4.096 Zeilen, egal wie breit sie sind.</translation>
    </message>
    <message>
        <source>Sorting in Gluten</source>
        <translation>Sortieren in Gluten</translation>
    </message>
    <message>
        <source>Leave this operator to Spark</source>
        <translation>Diesen Operator Spark überlassen</translation>
    </message>
    <message>
        <source>With spark.gluten.sql.columnar.sort at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>Steht spark.gluten.sql.columnar.sort auf false, läuft stattdessen Sparks eigener Operator. Er kann auslagern, ist aber meist langsamer.</translation>
    </message>
    <message>
        <source>Building a hash join in Gluten</source>
        <translation>Aufbau eines Hash-Joins in Gluten</translation>
    </message>
    <message>
        <source>Stop Gluten from forcing hash joins</source>
        <translation>Gluten keine Hash-Joins erzwingen lassen</translation>
    </message>
    <message>
        <source>spark.gluten.sql.columnar.forceShuffledHashJoin is on by default and replaces sort-merge joins. It does not affect broadcast joins.</source>
        <translation>spark.gluten.sql.columnar.forceShuffledHashJoin ist standardmäßig aktiv und ersetzt Sort-Merge-Joins. Auf Broadcast-Joins wirkt es nicht.</translation>
    </message>
    <message>
        <source>With spark.sql.autoBroadcastJoinThreshold at -1, both sides are shuffled. Broadcast hints still apply, so remove them too.</source>
        <translation>Steht spark.sql.autoBroadcastJoinThreshold auf -1, durchlaufen beide Seiten einen Shuffle. Broadcast-Hints gelten weiter, entfernen Sie daher auch diese.</translation>
    </message>
    <message>
        <source>Aggregating in Gluten</source>
        <translation>Aggregieren in Gluten</translation>
    </message>
    <message>
        <source>Computing a window in Gluten</source>
        <translation>Berechnen eines Windows in Gluten</translation>
    </message>
    <message>
        <source>all rows of a window partition are held at once</source>
        <translation>Alle Zeilen einer Window-Partition werden zugleich gehalten</translation>
    </message>
    <message>
        <source>With spark.gluten.sql.columnar.window at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>Steht spark.gluten.sql.columnar.window auf false, läuft stattdessen Sparks eigener Operator. Er kann auslagern, ist aber meist langsamer.</translation>
    </message>
    <message>
        <source>Partition the window by more columns</source>
        <translation>Das Window nach mehr Spalten partitionieren</translation>
    </message>
    <message>
        <source>Rows with the same PARTITION BY values go to one task. Without that clause, all rows do.</source>
        <translation>Zeilen mit gleichen Werten in PARTITION BY gehen an einen Task. Ohne diese Klausel gilt das für alle Zeilen.</translation>
    </message>
    <message>
        <source>The function runs over smaller groups.</source>
        <translation>Die Funktion läuft über kleinere Gruppen.</translation>
    </message>
    <message>
        <source>Exploding arrays in Gluten</source>
        <translation>Explode von Arrays in Gluten</translation>
    </message>
    <message>
        <source>explode multiplies a whole batch at once</source>
        <translation>explode vervielfacht einen ganzen Batch auf einmal</translation>
    </message>
    <message>
        <source>Drop wide columns before explode</source>
        <translation>Breite Spalten vor explode entfernen</translation>
    </message>
    <message>
        <source>Every other column is copied for each element of the array.</source>
        <translation>Alle übrigen Spalten werden für jedes Element des Arrays kopiert.</translation>
    </message>
    <message>
        <source>Writing a shuffle in Gluten</source>
        <translation>Schreiben eines Shuffles in Gluten</translation>
    </message>
    <message>
        <source>Use Gluten&apos;s sort-based shuffle</source>
        <translation>Glutens sortierbasierten Shuffle nutzen</translation>
    </message>
    <message>
        <source>On Velox, set spark.gluten.sql.columnar.shuffle.sort.partitions.threshold below the number of partitions. The hash writer keeps buffers for each one.</source>
        <translation>Setzen Sie auf Velox spark.gluten.sql.columnar.shuffle.sort.partitions.threshold unter die Zahl der Partitionen. Der Hash-Writer hält für jede eigene Puffer.</translation>
    </message>
    <message>
        <source>Building a broadcast table in Gluten</source>
        <translation>Aufbau einer Broadcast-Tabelle in Gluten</translation>
    </message>
    <message>
        <source>Converting rows and batches in Gluten</source>
        <translation>Umwandeln von Zeilen und Batches in Gluten</translation>
    </message>
    <message>
        <source>a batch is copied between rows and columns</source>
        <translation>Ein Batch wird zwischen Zeilen- und Spaltenformat kopiert</translation>
    </message>
    <message>
        <source>Running a query in Gluten</source>
        <translation>Ausführen einer Abfrage in Gluten</translation>
    </message>
    <message>
        <source>Reading Parquet in Comet</source>
        <translation>Lesen von Parquet in Comet</translation>
    </message>
    <message>
        <source>Lower spark.comet.batchSize</source>
        <translation>spark.comet.batchSize senken</translation>
    </message>
    <message>
        <source>A batch has up to 8,192 rows by default, however wide they are. Keep spark.comet.columnar.shuffle.batch.size (spark.comet.shuffle.jvm.batchSize in newer releases) no larger.</source>
        <translation>Ein Batch hat standardmäßig bis zu 8.192 Zeilen, egal wie breit sie sind. spark.comet.columnar.shuffle.batch.size (in neueren Versionen spark.comet.shuffle.jvm.batchSize) darf nicht größer sein.</translation>
    </message>
    <message>
        <source>Sorting in Comet</source>
        <translation>Sortieren in Comet</translation>
    </message>
    <message>
        <source>With spark.comet.exec.sort.enabled at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>Steht spark.comet.exec.sort.enabled auf false, läuft stattdessen Sparks eigener Operator. Er kann auslagern, ist aber meist langsamer.</translation>
    </message>
    <message>
        <source>Building a hash join in Comet</source>
        <translation>Aufbau eines Hash-Joins in Comet</translation>
    </message>
    <message>
        <source>Keep sort-merge joins in Comet</source>
        <translation>Sort-Merge-Joins in Comet beibehalten</translation>
    </message>
    <message>
        <source>Comet&apos;s hash join cannot spill. Leave spark.comet.exec.replaceSortMergeJoin off (spark.comet.exec.forceShuffledHashJoin in newer releases).</source>
        <translation>Comets Hash-Join kann nicht auslagern. Lassen Sie spark.comet.exec.replaceSortMergeJoin ausgeschaltet (in neueren Versionen spark.comet.exec.forceShuffledHashJoin).</translation>
    </message>
    <message>
        <source>Merging a join in Comet</source>
        <translation>Merge eines Joins in Comet</translation>
    </message>
    <message>
        <source>all rows with one join key are held at once</source>
        <translation>Alle Zeilen eines Join-Schlüssels werden zugleich gehalten</translation>
    </message>
    <message>
        <source>With spark.comet.exec.sortMergeJoin.enabled at false, Spark&apos;s own, usually slower join runs. With the lower threshold it spills a key&apos;s rows, except in a full outer join.</source>
        <translation>Steht spark.comet.exec.sortMergeJoin.enabled auf false, läuft Sparks eigener, meist langsamerer Join. Mit dem niedrigeren Schwellwert lagert er die Zeilen eines Schlüssels aus, außer bei einem Full Outer Join.</translation>
    </message>
    <message>
        <source>Aggregating in Comet</source>
        <translation>Aggregieren in Comet</translation>
    </message>
    <message>
        <source>Writing a shuffle in Comet</source>
        <translation>Schreiben eines Shuffles in Comet</translation>
    </message>
    <message>
        <source>Building a broadcast table in Comet</source>
        <translation>Aufbau einer Broadcast-Tabelle in Comet</translation>
    </message>
    <message>
        <source>Running a query in Comet</source>
        <translation>Ausführen einer Abfrage in Comet</translation>
    </message>
    <message>
        <source>Reading files on the GPU</source>
        <translation>Lesen von Dateien auf der GPU</translation>
    </message>
    <message>
        <source>Lower spark.rapids.sql.reader.batchSizeBytes</source>
        <translation>spark.rapids.sql.reader.batchSizeBytes senken</translation>
    </message>
    <message>
        <source>It is a soft limit on what the reader decodes for one batch (default 2 GiB).</source>
        <translation>Das ist ein weiches Limit dafür, wie viel der Reader für einen Batch dekodiert (Standard: 2 GiB).</translation>
    </message>
    <message>
        <source>Run one task at a time on each GPU</source>
        <translation>Nur einen Task zugleich je GPU ausführen</translation>
    </message>
    <message>
        <source>Set spark.rapids.sql.concurrentGpuTasks to 1. Newer releases adjust it unless spark.rapids.sql.concurrentGpuTasks.dynamic is false.</source>
        <translation>Setzen Sie spark.rapids.sql.concurrentGpuTasks auf 1. Neuere Versionen passen den Wert an, sofern spark.rapids.sql.concurrentGpuTasks.dynamic nicht false ist.</translation>
    </message>
    <message>
        <source>Sorting on the GPU</source>
        <translation>Sortieren auf der GPU</translation>
    </message>
    <message>
        <source>Lower spark.rapids.sql.batchSizeBytes</source>
        <translation>spark.rapids.sql.batchSizeBytes senken</translation>
    </message>
    <message>
        <source>It is the target size of a batch (1 GiB by default, 2 GiB in old releases). A task needs several times that.</source>
        <translation>Das ist die Zielgröße eines Batches (standardmäßig 1 GiB, in alten Versionen 2 GiB). Ein Task braucht ein Mehrfaches davon.</translation>
    </message>
    <message>
        <source>Joining on the GPU</source>
        <translation>Join auf der GPU</translation>
    </message>
    <message>
        <source>Aggregating on the GPU</source>
        <translation>Aggregieren auf der GPU</translation>
    </message>
    <message>
        <source>Computing a window on the GPU</source>
        <translation>Berechnen eines Windows auf der GPU</translation>
    </message>
    <message>
        <source>With spark.rapids.sql.exec.WindowExec at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>Steht spark.rapids.sql.exec.WindowExec auf false, läuft stattdessen Sparks eigener Operator. Er kann auslagern, ist aber meist langsamer.</translation>
    </message>
    <message>
        <source>Exploding arrays on the GPU</source>
        <translation>Explode von Arrays auf der GPU</translation>
    </message>
    <message>
        <source>Partitioning a shuffle on the GPU</source>
        <translation>Partitionieren eines Shuffles auf der GPU</translation>
    </message>
    <message>
        <source>each running task copies a whole batch to split it</source>
        <translation>Jeder laufende Task kopiert einen ganzen Batch, um ihn zu teilen</translation>
    </message>
    <message>
        <source>Copying shuffled batches to the GPU</source>
        <translation>Kopieren von Shuffle-Batches auf die GPU</translation>
    </message>
    <message>
        <source>each running task gathers a whole batch</source>
        <translation>Jeder laufende Task sammelt einen ganzen Batch</translation>
    </message>
    <message>
        <source>Building a broadcast table in RAPIDS</source>
        <translation>Aufbau einer Broadcast-Tabelle in RAPIDS</translation>
    </message>
    <message>
        <source>Allocating host memory in RAPIDS</source>
        <translation>Anfordern von Host-Speicher in RAPIDS</translation>
    </message>
    <message>
        <source>Running a query on the GPU</source>
        <translation>Ausführen einer Abfrage auf der GPU</translation>
    </message>
    <message>
        <source>too many tasks share one GPU</source>
        <translation>Zu viele Tasks teilen sich eine GPU</translation>
    </message>
    <message>
        <source>Loading a Parquet row group</source>
        <translation>Laden einer Parquet-Row-Group</translation>
    </message>
    <message>
        <source>one task loads a whole Parquet row group</source>
        <translation>Ein Task lädt eine ganze Parquet-Row-Group</translation>
    </message>
    <message>
        <source>Rewrite the input with smaller row groups</source>
        <translation>Den Input mit kleineren Row Groups neu schreiben</translation>
    </message>
    <message>
        <source>A row group cannot be shared between tasks. Lower parquet.block.size in the job that writes it, or row_group_size in PyArrow.</source>
        <translation>Eine Row Group lässt sich nicht auf Tasks verteilen. Senken Sie parquet.block.size im schreibenden Job oder row_group_size in PyArrow.</translation>
    </message>
    <message>
        <source>Decoding a batch of Parquet rows</source>
        <translation>Dekodieren eines Parquet-Batches</translation>
    </message>
    <message>
        <source>a batch of Parquet rows is too large</source>
        <translation>Ein Batch von Parquet-Zeilen ist zu groß</translation>
    </message>
    <message>
        <source>Unpacking a Parquet page</source>
        <translation>Entpacken einer Parquet-Page</translation>
    </message>
    <message>
        <source>single records are very large</source>
        <translation>Einzelne Datensätze sind sehr groß</translation>
    </message>
    <message>
        <source>Reading Parquet row by row</source>
        <translation>Zeilenweises Lesen von Parquet</translation>
    </message>
    <message>
        <source>Reading a Parquet footer</source>
        <translation>Lesen eines Parquet-Footers</translation>
    </message>
    <message>
        <source>Rewrite the input with fewer row groups in a file</source>
        <translation>Den Input mit weniger Row Groups je Datei neu schreiben</translation>
    </message>
    <message>
        <source>A footer describes every column of every row group. If the file is small, check whether it is damaged.</source>
        <translation>Ein Footer beschreibt jede Spalte jeder Row Group. Ist die Datei klein, prüfen Sie, ob sie beschädigt ist.</translation>
    </message>
    <message>
        <source>Merging the files&apos; schemas</source>
        <translation>Zusammenführen der Dateischemas</translation>
    </message>
    <message>
        <source>the footers of many files are read at once</source>
        <translation>Die Footer vieler Dateien werden zugleich gelesen</translation>
    </message>
    <message>
        <source>Give the reader a schema</source>
        <translation>Dem Reader ein Schema vorgeben</translation>
    </message>
    <message>
        <source>With schema(...) on the reader, Spark neither infers nor merges schemas.</source>
        <translation>Mit schema(...) am Reader leitet Spark Schemas weder ab, noch führt es sie zusammen.</translation>
    </message>
    <message>
        <source>Writing a Parquet summary file</source>
        <translation>Schreiben einer Parquet-Summary-Datei</translation>
    </message>
    <message>
        <source>Turn off Parquet summary files</source>
        <translation>Parquet-Summary-Dateien abschalten</translation>
    </message>
    <message>
        <source>The driver reads every footer to write them. Set parquet.summary.metadata.level to NONE.</source>
        <translation>Um sie zu schreiben, liest der Driver jeden Footer. Setzen Sie parquet.summary.metadata.level auf NONE.</translation>
    </message>
    <message>
        <source>The _metadata and _common_metadata files are no longer written.</source>
        <translation>Die Dateien _metadata und _common_metadata werden nicht mehr geschrieben.</translation>
    </message>
    <message>
        <source>Writing a Parquet file</source>
        <translation>Schreiben einer Parquet-Datei</translation>
    </message>
    <message>
        <source>each open file buffers every column</source>
        <translation>Jede offene Datei puffert jede Spalte</translation>
    </message>
    <message>
        <source>Write smaller Parquet row groups</source>
        <translation>Kleinere Parquet-Row-Groups schreiben</translation>
    </message>
    <message>
        <source>Each open file buffers up to spark.hadoop.parquet.block.size, 128 MiB by default. Iceberg obeys write.parquet.row-group-size-bytes instead, and Hudi hoodie.parquet.block.size.</source>
        <translation>Jede offene Datei puffert bis zu spark.hadoop.parquet.block.size, standardmäßig 128 MiB. Für Iceberg gilt stattdessen write.parquet.row-group-size-bytes, für Hudi hoodie.parquet.block.size.</translation>
    </message>
    <message>
        <source>Make the Parquet writer check its size sooner</source>
        <translation>Den Parquet-Writer seine Größe früher prüfen lassen</translation>
    </message>
    <message>
        <source>It buffers 100 rows or more between checks, too many if rows are huge. Lower spark.hadoop.parquet.page.size.row.check.min and spark.hadoop.parquet.page.size.row.check.max.</source>
        <translation>Zwischen zwei Prüfungen puffert er mindestens 100 Zeilen, bei riesigen Zeilen zu viele. Senken Sie spark.hadoop.parquet.page.size.row.check.min und spark.hadoop.parquet.page.size.row.check.max.</translation>
    </message>
    <message>
        <source>Loading an ORC stripe</source>
        <translation>Laden eines ORC-Stripes</translation>
    </message>
    <message>
        <source>one task loads a whole ORC stripe</source>
        <translation>Ein Task lädt einen ganzen ORC-Stripe</translation>
    </message>
    <message>
        <source>Rewrite the input with smaller stripes</source>
        <translation>Den Input mit kleineren Stripes neu schreiben</translation>
    </message>
    <message>
        <source>A stripe cannot be shared between tasks. Lower orc.stripe.size in the job that writes it.</source>
        <translation>Ein Stripe lässt sich nicht auf Tasks verteilen. Senken Sie orc.stripe.size im schreibenden Job.</translation>
    </message>
    <message>
        <source>Decoding a batch of ORC rows</source>
        <translation>Dekodieren eines ORC-Batches</translation>
    </message>
    <message>
        <source>a batch of ORC rows is too large</source>
        <translation>Ein Batch von ORC-Zeilen ist zu groß</translation>
    </message>
    <message>
        <source>Filling a batch for an ORC file</source>
        <translation>Füllen eines Batches für eine ORC-Datei</translation>
    </message>
    <message>
        <source>a batch of long values does not fit the writer</source>
        <translation>Ein Batch langer Werte passt nicht in den Writer</translation>
    </message>
    <message>
        <source>Make the ORC writer buffer fewer rows</source>
        <translation>Den ORC-Writer weniger Zeilen puffern lassen</translation>
    </message>
    <message>
        <source>For huge rows, lower spark.sql.orc.columnarWriterBatchSize (1,024) and the option orc.rows.between.memory.checks.</source>
        <translation>Senken Sie bei riesigen Zeilen spark.sql.orc.columnarWriterBatchSize (1.024) und die Option orc.rows.between.memory.checks.</translation>
    </message>
    <message>
        <source>Writing an ORC file</source>
        <translation>Schreiben einer ORC-Datei</translation>
    </message>
    <message>
        <source>Write smaller ORC stripes and buffers</source>
        <translation>Kleinere ORC-Stripes und -Puffer schreiben</translation>
    </message>
    <message>
        <source>Lower the writer&apos;s options orc.stripe.size (64 MiB for each open file) and orc.compress.size (up to 256 KiB for each stream of a column).</source>
        <translation>Senken Sie die Writer-Optionen orc.stripe.size (64 MiB je offene Datei) und orc.compress.size (bis zu 256 KiB je Stream einer Spalte).</translation>
    </message>
    <message>
        <source>Decoding Avro data</source>
        <translation>Dekodieren von Avro-Daten</translation>
    </message>
    <message>
        <source>Reading Avro records</source>
        <translation>Lesen von Avro-Datensätzen</translation>
    </message>
    <message>
        <source>Check that the bytes are Avro of the expected schema</source>
        <translation>Prüfen, ob die Bytes Avro im erwarteten Schema sind</translation>
    </message>
    <message>
        <source>A wrong schema or a leftover header can be read as a huge length. For from_avro, first cut off a Confluent message&apos;s five leading bytes.</source>
        <translation>Ein falsches Schema oder ein übrig gebliebener Header kann als riesige Länge gelesen werden. Schneiden Sie für from_avro zuerst die ersten fünf Bytes einer Confluent-Nachricht ab.</translation>
    </message>
    <message>
        <source>Parsing a JSON record</source>
        <translation>Parsen eines JSON-Datensatzes</translation>
    </message>
    <message>
        <source>one task parses a whole JSON document</source>
        <translation>Ein Task parst ein ganzes JSON-Dokument</translation>
    </message>
    <message>
        <source>Store the input as JSON Lines, one record a line</source>
        <translation>Den Input als JSON Lines speichern, ein Datensatz je Zeile</translation>
    </message>
    <message>
        <source>Spark parses a top-level array or object whole. Files with one record a line, read without multiLine, are parsed record by record.</source>
        <translation>Ein Array oder Objekt auf oberster Ebene parst Spark als Ganzes. Dateien mit einem Datensatz je Zeile werden ohne multiLine Datensatz für Datensatz geparst.</translation>
    </message>
    <message>
        <source>Give the reader a schema with only the needed fields</source>
        <translation>Dem Reader ein Schema nur mit den nötigen Feldern geben</translation>
    </message>
    <message>
        <source>The parser skips fields that are not in the schema.</source>
        <translation>Der Parser überspringt Felder, die nicht im Schema stehen.</translation>
    </message>
    <message>
        <source>Inferring a schema</source>
        <translation>Ableiten eines Schemas</translation>
    </message>
    <message>
        <source>Read objects whose keys are data as a map</source>
        <translation>Objekte, deren Schlüssel Daten sind, als Map lesen</translation>
    </message>
    <message>
        <source>Inference makes a column of every distinct key. Declare such a field as MapType in the schema.</source>
        <translation>Die Ableitung macht aus jedem vorkommenden Schlüssel eine Spalte. Deklarieren Sie ein solches Feld im Schema als MapType.</translation>
    </message>
    <message>
        <source>Parsing a CSV record</source>
        <translation>Parsen eines CSV-Datensatzes</translation>
    </message>
    <message>
        <source>one CSV record is huge, often from an unclosed quote</source>
        <translation>Ein CSV-Datensatz ist riesig, oft wegen eines nicht geschlossenen Anführungszeichens</translation>
    </message>
    <message>
        <source>Match the reader&apos;s quote and escape options to the file</source>
        <translation>Reader-Optionen quote und escape an die Datei anpassen</translation>
    </message>
    <message>
        <source>With multiLine, an unclosed quote makes the rest of the file one value. If the file doubles its quotes, set escape to the quote character.</source>
        <translation>Mit multiLine macht ein nicht geschlossenes Anführungszeichen den Rest der Datei zu einem Wert. Verdoppelt die Datei ihre Anführungszeichen, setzen Sie escape auf das Anführungszeichen.</translation>
    </message>
    <message>
        <source>Values that hold quotes are parsed differently.</source>
        <translation>Werte mit Anführungszeichen werden anders geparst.</translation>
    </message>
    <message>
        <source>Lower the reader&apos;s maxColumns option if it was raised</source>
        <translation>Reader-Option maxColumns senken, falls sie erhöht wurde</translation>
    </message>
    <message>
        <source>Each parser allocates arrays of that length. The default is 20,480.</source>
        <translation>Jeder Parser legt Arrays dieser Länge an. Standard ist 20.480.</translation>
    </message>
    <message>
        <source>Reading a line of text</source>
        <translation>Lesen einer Textzeile</translation>
    </message>
    <message>
        <source>one line of the input is very long</source>
        <translation>Eine Zeile des Inputs ist sehr lang</translation>
    </message>
    <message>
        <source>Tell the reader what separates the records</source>
        <translation>Dem Reader das Trennzeichen der Datensätze nennen</translation>
    </message>
    <message>
        <source>A file without line breaks is read as one line. Set the lineSep option, or textinputformat.record.delimiter for an RDD.</source>
        <translation>Eine Datei ohne Zeilenumbrüche wird als eine Zeile gelesen. Setzen Sie die Option lineSep, bei einem RDD textinputformat.record.delimiter.</translation>
    </message>
    <message>
        <source>The input is divided into different records.</source>
        <translation>Der Input wird in andere Datensätze zerlegt.</translation>
    </message>
    <message>
        <source>Split the large files before Spark reads them</source>
        <translation>Die großen Dateien teilen, bevor Spark sie liest</translation>
    </message>
    <message>
        <source>One task holds the whole document, and a later repartition does not divide it.</source>
        <translation>Ein Task hält das ganze Dokument, und ein späteres repartition teilt es nicht.</translation>
    </message>
    <message>
        <source>Reading a whole file as one record</source>
        <translation>Lesen einer ganzen Datei als ein Datensatz</translation>
    </message>
    <message>
        <source>each file is read whole, as one record</source>
        <translation>Jede Datei wird ganz gelesen, als ein Datensatz</translation>
    </message>
    <message>
        <source>Read the files in pieces</source>
        <translation>Die Dateien stückweise lesen</translation>
    </message>
    <message>
        <source>wholeTextFiles, wholetext and binaryFile hold each file whole. Read lines instead, or use binaryFiles and open() each stream in Scala or Java.</source>
        <translation>wholeTextFiles, wholetext und binaryFile halten jede Datei ganz. Lesen Sie stattdessen Zeilen, oder nutzen Sie in Scala oder Java binaryFiles und öffnen jeden Stream mit open().</translation>
    </message>
    <message>
        <source>Parsing an XML record</source>
        <translation>Parsen eines XML-Datensatzes</translation>
    </message>
    <message>
        <source>one task parses a whole XML element</source>
        <translation>Ein Task parst ein ganzes XML-Element</translation>
    </message>
    <message>
        <source>Set rowTag to a small, repeated element</source>
        <translation>rowTag auf ein kleines, wiederholtes Element setzen</translation>
    </message>
    <message>
        <source>Each rowTag element becomes one row, so the root element makes the whole file a row.</source>
        <translation>Jedes rowTag-Element wird zu einer Zeile; das Wurzelelement macht also die ganze Datei zu einer Zeile.</translation>
    </message>
    <message>
        <source>Each inner element becomes a row of its own.</source>
        <translation>Jedes innere Element wird zu einer eigenen Zeile.</translation>
    </message>
    <message>
        <source>Reading an Excel workbook</source>
        <translation>Lesen einer Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>the whole workbook is loaded at once</source>
        <translation>Die ganze Arbeitsmappe wird auf einmal geladen</translation>
    </message>
    <message>
        <source>Set the reader&apos;s maxRowsInMemory option</source>
        <translation>Reader-Option maxRowsInMemory setzen</translation>
    </message>
    <message>
        <source>spark-excel then streams the sheet and keeps only that many rows. It works for .xlsx files, not for .xls.</source>
        <translation>spark-excel streamt das Blatt dann und hält nur so viele Zeilen. Das geht bei .xlsx-Dateien, nicht bei .xls.</translation>
    </message>
    <message>
        <source>Writing an Excel workbook</source>
        <translation>Schreiben einer Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>the whole workbook is built in memory</source>
        <translation>Die ganze Arbeitsmappe entsteht im Speicher</translation>
    </message>
    <message>
        <source>Write large results as CSV</source>
        <translation>Große Ergebnisse als CSV schreiben</translation>
    </message>
    <message>
        <source>The CSV writer holds one row at a time.</source>
        <translation>Der CSV-Writer hält jeweils nur eine Zeile.</translation>
    </message>
    <message>
        <source>The output is no longer a workbook.</source>
        <translation>Die Ausgabe ist keine Arbeitsmappe mehr.</translation>
    </message>
    <message>
        <source>Writing a JSON, CSV, XML or Avro record</source>
        <translation>Schreiben eines JSON-, CSV-, XML- oder Avro-Datensatzes</translation>
    </message>
    <message>
        <source>Write many small records instead of a few huge ones</source>
        <translation>Viele kleine statt weniger riesiger Datensätze schreiben</translation>
    </message>
    <message>
        <source>A record is encoded whole. Do not gather rows into one array or string before the write.</source>
        <translation>Ein Datensatz wird als Ganzes kodiert. Sammeln Sie Zeilen vor dem Schreiben nicht in einem Array oder String.</translation>
    </message>
    <message>
        <source>The output has more, smaller records.</source>
        <translation>Die Ausgabe hat mehr, dafür kleinere Datensätze.</translation>
    </message>
    <message>
        <source>Saving or loading a model</source>
        <translation>Speichern oder Laden eines Modells</translation>
    </message>
    <message>
        <source>the whole model is held while it is saved or loaded</source>
        <translation>Beim Speichern oder Laden wird das ganze Modell gehalten</translation>
    </message>
    <message>
        <source>Train a smaller model</source>
        <translation>Ein kleineres Modell trainieren</translation>
    </message>
    <message>
        <source>Most MLlib models are held whole on the driver. Their size follows the number of trees, features or words.</source>
        <translation>Die meisten MLlib-Modelle liegen ganz auf dem Driver. Ihre Größe hängt von der Zahl der Bäume, Features oder Wörter ab.</translation>
    </message>
    <message>
        <source>The model changes, so check its quality again.</source>
        <translation>Das Modell ändert sich; prüfen Sie seine Qualität erneut.</translation>
    </message>
    <message>
        <source>Training or applying Word2Vec</source>
        <translation>Training oder Anwendung von Word2Vec</translation>
    </message>
    <message>
        <source>every word of the vocabulary has its own vectors</source>
        <translation>Jedes Wort des Vokabulars hat eigene Vektoren</translation>
    </message>
    <message>
        <source>Raise minCount</source>
        <translation>minCount erhöhen</translation>
    </message>
    <message>
        <source>Words seen fewer than minCount times (default 5) are left out. The driver and each training task hold vectors for all the others.</source>
        <translation>Wörter, die seltener als minCount-mal vorkommen (Standard: 5), entfallen. Für alle anderen halten der Driver und jeder Trainings-Task Vektoren.</translation>
    </message>
    <message>
        <source>Lower vectorSize</source>
        <translation>vectorSize senken</translation>
    </message>
    <message>
        <source>Training keeps two arrays of 4 bytes times words times vectorSize (default 100).</source>
        <translation>Das Training hält zwei Arrays zu je 4 Bytes mal Wortzahl mal vectorSize (Standard: 100).</translation>
    </message>
    <message>
        <source>Ranking ALS recommendations</source>
        <translation>Ranking von ALS-Empfehlungen</translation>
    </message>
    <message>
        <source>every user is scored against every item</source>
        <translation>Für jeden Nutzer wird jedes Item bewertet</translation>
    </message>
    <message>
        <source>Recommend for one share of the users at a time</source>
        <translation>Jeweils nur für einen Teil der Nutzer empfehlen</translation>
    </message>
    <message>
        <source>Call recommendForUserSubset for each share, in place of recommendForAllUsers.</source>
        <translation>Rufen Sie statt recommendForAllUsers für jeden Teil recommendForUserSubset auf.</translation>
    </message>
    <message>
        <source>Ask for fewer recommendations</source>
        <translation>Weniger Empfehlungen anfordern</translation>
    </message>
    <message>
        <source>The best numItems candidates are kept for every user.</source>
        <translation>Für jeden Nutzer werden die besten numItems Kandidaten gehalten.</translation>
    </message>
    <message>
        <source>Each list of recommendations is shorter.</source>
        <translation>Jede Empfehlungsliste wird kürzer.</translation>
    </message>
    <message>
        <source>Training ALS</source>
        <translation>Training von ALS</translation>
    </message>
    <message>
        <source>a block of ratings and factors is held whole</source>
        <translation>Ein Block von Bewertungen und Faktoren wird ganz gehalten</translation>
    </message>
    <message>
        <source>Raise numUserBlocks and numItemBlocks</source>
        <translation>numUserBlocks und numItemBlocks erhöhen</translation>
    </message>
    <message>
        <source>Both default to 10, whatever the size of the input. A task holds one block of ratings and all the factors it refers to.</source>
        <translation>Beide stehen standardmäßig auf 10, egal wie groß der Input ist. Ein Task hält einen Block von Bewertungen und alle Faktoren, auf die dieser verweist.</translation>
    </message>
    <message>
        <source>Lower rank</source>
        <translation>rank senken</translation>
    </message>
    <message>
        <source>Each user and each item has rank numbers (default 10).</source>
        <translation>Jeder Nutzer und jedes Item hat rank Zahlen (Standard: 10).</translation>
    </message>
    <message>
        <source>Set a checkpoint directory</source>
        <translation>Ein Checkpoint-Verzeichnis setzen</translation>
    </message>
    <message>
        <source>ALS ignores checkpointInterval until SparkContext.setCheckpointDir is called. Its lineage then stops growing with each iteration.</source>
        <translation>ALS ignoriert checkpointInterval, bis SparkContext.setCheckpointDir aufgerufen wird. Dann wächst seine Lineage nicht mehr mit jeder Iteration.</translation>
    </message>
    <message>
        <source>Training or applying decision trees</source>
        <translation>Training oder Anwendung von Entscheidungsbäumen</translation>
    </message>
    <message>
        <source>the trees and their split statistics are too large</source>
        <translation>Die Bäume und ihre Split-Statistiken sind zu groß</translation>
    </message>
    <message>
        <source>Lower maxDepth or the number of trees</source>
        <translation>maxDepth oder die Zahl der Bäume senken</translation>
    </message>
    <message>
        <source>Each level can double the nodes of a tree, and the driver holds every tree. Forests use numTrees, boosted trees maxIter.</source>
        <translation>Jede Ebene kann die Knoten eines Baums verdoppeln, und der Driver hält jeden Baum. Forests nutzen numTrees, Boosted Trees maxIter.</translation>
    </message>
    <message>
        <source>Lower maxBins</source>
        <translation>maxBins senken</translation>
    </message>
    <message>
        <source>Each node keeps statistics for every feature and bin. maxBins (default 32) must cover the largest categorical feature, so leave ids out.</source>
        <translation>Jeder Knoten hält Statistiken für jedes Feature und jeden Bin. maxBins (Standard: 32) muss das größte kategoriale Feature abdecken; lassen Sie IDs also weg.</translation>
    </message>
    <message>
        <source>Lower maxMemoryInMB</source>
        <translation>maxMemoryInMB senken</translation>
    </message>
    <message>
        <source>It limits the split statistics that each task gathers in one pass (default 256). Training then takes more passes.</source>
        <translation>Das begrenzt die Split-Statistiken, die jeder Task in einem Durchlauf sammelt (Standard: 256). Das Training braucht dann mehr Durchläufe.</translation>
    </message>
    <message>
        <source>Comparing the columns of a matrix</source>
        <translation>Vergleichen der Spalten einer Matrix</translation>
    </message>
    <message>
        <source>each row yields an entry for every pair of its values</source>
        <translation>Jede Zeile erzeugt für jedes Paar ihrer Werte einen Eintrag</translation>
    </message>
    <message>
        <source>Pass a threshold to columnSimilarities</source>
        <translation>columnSimilarities einen Schwellwert übergeben</translation>
    </message>
    <message>
        <source>With a threshold above 0, RowMatrix samples the pairs instead of computing them all.</source>
        <translation>Bei einem Schwellwert über 0 zieht RowMatrix eine Stichprobe der Paare, statt alle zu berechnen.</translation>
    </message>
    <message>
        <source>Computing PCA, SVD or correlations</source>
        <translation>Berechnen von PCA, SVD oder Korrelationen</translation>
    </message>
    <message>
        <source>a matrix has an entry for every pair of columns</source>
        <translation>Eine Matrix hat für jedes Spaltenpaar einen Eintrag</translation>
    </message>
    <message>
        <source>Use fewer columns</source>
        <translation>Weniger Spalten nutzen</translation>
    </message>
    <message>
        <source>The matrix takes 8 bytes for each pair of columns, even for sparse input: 3 GiB for 20,000 columns.</source>
        <translation>Die Matrix belegt 8 Bytes je Spaltenpaar, auch bei dünn besetztem Input: 3 GiB bei 20.000 Spalten.</translation>
    </message>
    <message>
        <source>The dropped columns play no part in the result.</source>
        <translation>Die entfernten Spalten gehen nicht ins Ergebnis ein.</translation>
    </message>
    <message>
        <source>Ask computeSVD for few singular values</source>
        <translation>Von computeSVD nur wenige Singulärwerte anfordern</translation>
    </message>
    <message>
        <source>For a wide matrix and k far below the number of columns, RowMatrix.computeSVD never builds the square matrix. It does not centre the data as PCA does.</source>
        <translation>Bei einer breiten Matrix und k weit unter der Spaltenzahl baut RowMatrix.computeSVD die quadratische Matrix nie auf. Anders als PCA zentriert es die Daten nicht.</translation>
    </message>
    <message>
        <source>Only the largest singular values are computed.</source>
        <translation>Nur die größten Singulärwerte werden berechnet.</translation>
    </message>
    <message>
        <source>Building or multiplying a block matrix</source>
        <translation>Aufbau oder Multiplikation einer Blockmatrix</translation>
    </message>
    <message>
        <source>blocks of a matrix are copied and made dense</source>
        <translation>Blöcke einer Matrix werden kopiert und dicht gespeichert</translation>
    </message>
    <message>
        <source>Pass numMidDimSplits to multiply</source>
        <translation>numMidDimSplits an multiply übergeben</translation>
    </message>
    <message>
        <source>BlockMatrix.multiply then spreads the shared dimension over that many more tasks (default 1).</source>
        <translation>BlockMatrix.multiply verteilt die gemeinsame Dimension dann auf entsprechend mehr Tasks (Standard: 1).</translation>
    </message>
    <message>
        <source>Avoid toLocalMatrix</source>
        <translation>toLocalMatrix vermeiden</translation>
    </message>
    <message>
        <source>It builds the whole matrix on the driver, at 8 bytes for each cell, zeros included.</source>
        <translation>Es baut die ganze Matrix auf dem Driver auf, mit 8 Bytes je Zelle, auch für Nullen.</translation>
    </message>
    <message>
        <source>Clustering with k-means</source>
        <translation>Clustering mit k-means</translation>
    </message>
    <message>
        <source>each centre is a dense vector of all features</source>
        <translation>Jedes Zentrum ist ein dichter Vektor aller Features</translation>
    </message>
    <message>
        <source>Use fewer features</source>
        <translation>Weniger Features nutzen</translation>
    </message>
    <message>
        <source>Lower numFeatures of HashingTF or FeatureHasher, or vocabSize of CountVectorizer. Do not one-hot encode ids.</source>
        <translation>Senken Sie numFeatures von HashingTF oder FeatureHasher oder vocabSize von CountVectorizer. Verzichten Sie bei IDs auf One-Hot-Encoding.</translation>
    </message>
    <message>
        <source>Lower k</source>
        <translation>k senken</translation>
    </message>
    <message>
        <source>The model grows in proportion to k.</source>
        <translation>Das Modell wächst proportional zu k.</translation>
    </message>
    <message>
        <source>Set initMode to random</source>
        <translation>initMode auf random setzen</translation>
    </message>
    <message>
        <source>The default of KMeans, k-means||, gathers several times k dense candidates on the driver.</source>
        <translation>Der Standard von KMeans, k-means||, sammelt ein Mehrfaches von k an dichten Kandidaten auf dem Driver.</translation>
    </message>
    <message>
        <source>Fitting a Gaussian mixture</source>
        <translation>Anpassen eines Gaußschen Mischmodells</translation>
    </message>
    <message>
        <source>each cluster has an entry for every pair of features</source>
        <translation>Jedes Cluster hat für jedes Feature-Paar einen Eintrag</translation>
    </message>
    <message>
        <source>Training or applying LDA</source>
        <translation>Training oder Anwendung von LDA</translation>
    </message>
    <message>
        <source>every topic has a weight for every word</source>
        <translation>Jedes Topic hat für jedes Wort ein Gewicht</translation>
    </message>
    <message>
        <source>Mining frequent itemsets</source>
        <translation>Suche nach häufigen Itemsets</translation>
    </message>
    <message>
        <source>too many itemsets count as frequent</source>
        <translation>Zu viele Itemsets gelten als häufig</translation>
    </message>
    <message>
        <source>Raise minSupport</source>
        <translation>minSupport erhöhen</translation>
    </message>
    <message>
        <source>The number of patterns can grow exponentially as minSupport falls.</source>
        <translation>Die Zahl der Muster kann exponentiell wachsen, wenn minSupport sinkt.</translation>
    </message>
    <message>
        <source>Fewer patterns are found.</source>
        <translation>Es werden weniger Muster gefunden.</translation>
    </message>
    <message>
        <source>Raise numPartitions of FPGrowth</source>
        <translation>numPartitions von FPGrowth erhöhen</translation>
    </message>
    <message>
        <source>Each partition builds one tree in memory. By default there are as many as the input has.</source>
        <translation>Jede Partition baut einen Baum im Speicher auf. Standardmäßig gibt es so viele Partitionen wie im Input.</translation>
    </message>
    <message>
        <source>Raise minConfidence before transform</source>
        <translation>minConfidence vor transform erhöhen</translation>
    </message>
    <message>
        <source>FPGrowthModel.transform collects all association rules on the driver and broadcasts them.</source>
        <translation>FPGrowthModel.transform sammelt alle Assoziationsregeln auf dem Driver und verteilt sie per Broadcast.</translation>
    </message>
    <message>
        <source>Mining sequential patterns</source>
        <translation>Suche nach sequenziellen Mustern</translation>
    </message>
    <message>
        <source>too many sequences count as frequent</source>
        <translation>Zu viele Sequenzen gelten als häufig</translation>
    </message>
    <message>
        <source>Lower maxLocalProjDBSize</source>
        <translation>maxLocalProjDBSize senken</translation>
    </message>
    <message>
        <source>A projected database of up to this many items (default 32,000,000) is mined within one task.</source>
        <translation>Eine projizierte Datenbank mit höchstens so vielen Items (Standard: 32.000.000) wird in einem einzigen Task durchsucht.</translation>
    </message>
    <message>
        <source>Lower maxPatternLength</source>
        <translation>maxPatternLength senken</translation>
    </message>
    <message>
        <source>The default is 10. Each further item multiplies the candidates.</source>
        <translation>Standard ist 10. Jedes weitere Item vervielfacht die Kandidaten.</translation>
    </message>
    <message>
        <source>Indexing or encoding categories</source>
        <translation>Indizieren oder Kodieren von Kategorien</translation>
    </message>
    <message>
        <source>every distinct value of a column is kept</source>
        <translation>Jeder vorkommende Wert einer Spalte wird gehalten</translation>
    </message>
    <message>
        <source>Hash columns that have many distinct values</source>
        <translation>Spalten mit vielen verschiedenen Werten hashen</translation>
    </message>
    <message>
        <source>FeatureHasher keeps no list of values. StringIndexer gathers them all on the driver and copies them into the schema.</source>
        <translation>FeatureHasher führt keine Werteliste. StringIndexer sammelt alle Werte auf dem Driver und kopiert sie ins Schema.</translation>
    </message>
    <message>
        <source>Number ids with a join</source>
        <translation>IDs per Join nummerieren</translation>
    </message>
    <message>
        <source>Give the distinct ids numbers with zipWithIndex and join them back. That table stays distributed.</source>
        <translation>Nummerieren Sie die eindeutigen IDs mit zipWithIndex, und joinen Sie sie zurück. Diese Tabelle bleibt verteilt.</translation>
    </message>
    <message>
        <source>The ids get other numbers.</source>
        <translation>Die IDs erhalten andere Nummern.</translation>
    </message>
    <message>
        <source>Building a vocabulary</source>
        <translation>Aufbau eines Vokabulars</translation>
    </message>
    <message>
        <source>the vocabulary is too large</source>
        <translation>Das Vokabular ist zu groß</translation>
    </message>
    <message>
        <source>Lower vocabSize or raise minDF</source>
        <translation>vocabSize senken oder minDF erhöhen</translation>
    </message>
    <message>
        <source>The driver gathers up to vocabSize terms (default 262,144). minDF drops the terms found in fewer documents.</source>
        <translation>Der Driver sammelt bis zu vocabSize Terme (Standard: 262.144). minDF verwirft Terme, die in weniger Dokumenten vorkommen.</translation>
    </message>
    <message>
        <source>Use HashingTF in place of CountVectorizer</source>
        <translation>HashingTF statt CountVectorizer nutzen</translation>
    </message>
    <message>
        <source>It keeps no vocabulary, so a feature cannot be traced back to its word.</source>
        <translation>Es führt kein Vokabular, ein Feature lässt sich also nicht auf sein Wort zurückführen.</translation>
    </message>
    <message>
        <source>Summarising or assembling features</source>
        <translation>Zusammenfassen oder Zusammensetzen von Features</translation>
    </message>
    <message>
        <source>something is kept for every feature</source>
        <translation>Für jedes Feature wird etwas gehalten</translation>
    </message>
    <message>
        <source>Solving a regression directly</source>
        <translation>Direktes Lösen einer Regression</translation>
    </message>
    <message>
        <source>Set solver to l-bfgs in LinearRegression</source>
        <translation>solver in LinearRegression auf l-bfgs setzen</translation>
    </message>
    <message>
        <source>The default solves directly up to 4,096 features, with a matrix in each task. L-BFGS needs only vectors.</source>
        <translation>Der Standard löst bis 4.096 Features direkt, mit einer Matrix in jedem Task. L-BFGS braucht nur Vektoren.</translation>
    </message>
    <message>
        <source>The summary has no standard errors or p-values.</source>
        <translation>Die Summary enthält keine Standardfehler und p-Werte.</translation>
    </message>
    <message>
        <source>Training a linear model</source>
        <translation>Training eines linearen Modells</translation>
    </message>
    <message>
        <source>each task sums a dense vector of all coefficients</source>
        <translation>Jeder Task summiert einen dichten Vektor aller Koeffizienten</translation>
    </message>
    <message>
        <source>Raise aggregationDepth</source>
        <translation>aggregationDepth erhöhen</translation>
    </message>
    <message>
        <source>The default is 2. With more levels, executors merge more of the partial sums before the driver receives them.</source>
        <translation>Standard ist 2. Mit mehr Ebenen führen die Executors mehr Teilsummen zusammen, bevor der Driver sie erhält.</translation>
    </message>
    <message>
        <source>Training a model by gradients or counts</source>
        <translation>Modelltraining mit Gradienten oder Zählungen</translation>
    </message>
    <message>
        <source>Finding similar rows with LSH</source>
        <translation>Suche ähnlicher Zeilen mit LSH</translation>
    </message>
    <message>
        <source>rows that share a bucket are paired with each other</source>
        <translation>Zeilen im selben Bucket werden miteinander gepaart</translation>
    </message>
    <message>
        <source>Lower numHashTables</source>
        <translation>numHashTables senken</translation>
    </message>
    <message>
        <source>approxSimilarityJoin copies each row once for each table, and forms all pairs before it applies the threshold.</source>
        <translation>approxSimilarityJoin kopiert jede Zeile einmal je Tabelle und bildet alle Paare, bevor es den Schwellwert anwendet.</translation>
    </message>
    <message>
        <source>More close pairs may be missed.</source>
        <translation>Es können mehr nahe Paare übersehen werden.</translation>
    </message>
    <message>
        <source>Make the buckets smaller</source>
        <translation>Die Buckets verkleinern</translation>
    </message>
    <message>
        <source>Remove duplicate vectors first. For BucketedRandomProjectionLSH, also lower bucketLength.</source>
        <translation>Entfernen Sie zuerst doppelte Vektoren. Senken Sie bei BucketedRandomProjectionLSH auch bucketLength.</translation>
    </message>
    <message>
        <source>Tuning a model</source>
        <translation>Tuning eines Modells</translation>
    </message>
    <message>
        <source>several models are held at once</source>
        <translation>Mehrere Modelle werden zugleich gehalten</translation>
    </message>
    <message>
        <source>Set parallelism to 1 and leave collectSubModels off</source>
        <translation>parallelism auf 1 setzen und collectSubModels ausgeschaltet lassen</translation>
    </message>
    <message>
        <source>parallelism is the number of models trained at once. collectSubModels keeps every model on the driver.</source>
        <translation>parallelism ist die Zahl der zugleich trainierten Modelle. collectSubModels hält jedes Modell auf dem Driver.</translation>
    </message>
    <message>
        <source>Training or applying XGBoost</source>
        <translation>Training oder Anwendung von XGBoost</translation>
    </message>
    <message>
        <source>each worker holds its whole share of the training data</source>
        <translation>Jeder Worker hält seinen ganzen Anteil an den Trainingsdaten</translation>
    </message>
    <message>
        <source>Raise num_workers</source>
        <translation>num_workers erhöhen</translation>
    </message>
    <message>
        <source>Each worker holds its share of the rows outside the heap or on its GPU. All workers must run at once, so add executors to match.</source>
        <translation>Jeder Worker hält seinen Anteil der Zeilen außerhalb des Heaps oder auf seiner GPU. Alle Worker müssen zugleich laufen; ergänzen Sie also entsprechend viele Executors.</translation>
    </message>
    <message>
        <source>Lower max_bin or max_depth</source>
        <translation>max_bin oder max_depth senken</translation>
    </message>
    <message>
        <source>With tree_method=hist, a node keeps up to max_bin (default 256) sums for each feature. Each level can double the nodes.</source>
        <translation>Mit tree_method=hist hält ein Knoten je Feature bis zu max_bin Summen (Standard: 256). Jede Ebene kann die Knoten verdoppeln.</translation>
    </message>
    <message>
        <source>Training or applying LightGBM</source>
        <translation>Training oder Anwendung von LightGBM</translation>
    </message>
    <message>
        <source>Set dataTransferMode to streaming</source>
        <translation>dataTransferMode auf streaming setzen</translation>
    </message>
    <message>
        <source>SynapseML then passes rows to LightGBM in small batches. Newer releases do so by default; older ones copy whole partitions outside the heap first.</source>
        <translation>SynapseML übergibt die Zeilen dann in kleinen Batches an LightGBM. Neuere Versionen tun das standardmäßig; ältere kopieren erst ganze Partitionen in Speicher außerhalb des Heaps.</translation>
    </message>
    <message>
        <source>Lower numLeaves or maxBin</source>
        <translation>numLeaves oder maxBin senken</translation>
    </message>
    <message>
        <source>LightGBM keeps up to maxBin (default 255) sums for each feature and leaf.</source>
        <translation>LightGBM hält je Feature und Blatt bis zu maxBin Summen (Standard: 255).</translation>
    </message>
    <message>
        <source>Training a Spark NLP tagger</source>
        <translation>Training eines Taggers in Spark NLP</translation>
    </message>
    <message>
        <source>the training data is gathered with its embeddings</source>
        <translation>Die Trainingsdaten werden samt Embeddings eingesammelt</translation>
    </message>
    <message>
        <source>Call setEnableMemoryOptimizer(true)</source>
        <translation>setEnableMemoryOptimizer(true) aufrufen</translation>
    </message>
    <message>
        <source>NerDLApproach trains on the driver. It then fetches the data piece by piece instead of collecting it, which is slower.</source>
        <translation>NerDLApproach trainiert auf dem Driver. Es holt die Daten dann stückweise statt auf einmal, was langsamer ist.</translation>
    </message>
    <message>
        <source>Running a Spark NLP model</source>
        <translation>Ausführen eines Modells in Spark NLP</translation>
    </message>
    <message>
        <source>the model and a batch of texts are held at once</source>
        <translation>Das Modell und ein Batch von Texten werden zugleich gehalten</translation>
    </message>
    <message>
        <source>Lower the batch size with setBatchSize</source>
        <translation>Die Batch-Größe mit setBatchSize senken</translation>
    </message>
    <message>
        <source>Transformer annotators run that many texts through the model at once, in every task.</source>
        <translation>Transformer-Annotatoren schicken in jedem Task so viele Texte zugleich durch das Modell.</translation>
    </message>
    <message>
        <source>Split long documents into sentences</source>
        <translation>Lange Dokumente in Sätze teilen</translation>
    </message>
    <message>
        <source>Put a SentenceDetector before the embeddings, or lower setMaxSentenceLength.</source>
        <translation>Schalten Sie einen SentenceDetector vor die Embeddings, oder senken Sie setMaxSentenceLength.</translation>
    </message>
    <message>
        <source>The model sees less context at a time.</source>
        <translation>Das Modell sieht weniger Kontext auf einmal.</translation>
    </message>
    <message>
        <source>Running a neural network</source>
        <translation>Ausführen eines neuronalen Netzes</translation>
    </message>
    <message>
        <source>the model and a batch of tensors are held at once</source>
        <translation>Das Modell und ein Batch von Tensoren werden zugleich gehalten</translation>
    </message>
    <message>
        <source>Give the model smaller batches</source>
        <translation>Dem Modell kleinere Batches geben</translation>
    </message>
    <message>
        <source>Its working memory grows with the batch. A pandas UDF receives up to spark.sql.execution.arrow.maxRecordsPerBatch rows (default 10,000).</source>
        <translation>Sein Speicherbedarf wächst mit dem Batch. Eine pandas-UDF erhält bis zu spark.sql.execution.arrow.maxRecordsPerBatch Zeilen (Standard: 10.000).</translation>
    </message>
    <message>
        <source>Run fewer copies of the model at once</source>
        <translation>Weniger Kopien des Modells zugleich ausführen</translation>
    </message>
    <message>
        <source>Each Python worker loads its own copy. Raise spark.task.cpus, or set spark.task.resource.gpu.amount to 1 where Spark schedules the GPUs.</source>
        <translation>Jeder Python-Worker lädt eine eigene Kopie. Erhöhen Sie spark.task.cpus, oder setzen Sie spark.task.resource.gpu.amount auf 1, wenn Spark die GPUs zuteilt.</translation>
    </message>
    <message>
        <source>Running a GraphFrames algorithm</source>
        <translation>Ausführen eines GraphFrames-Algorithmus</translation>
    </message>
    <message>
        <source>each round joins all edges with their vertices</source>
        <translation>Jede Runde joint alle Kanten mit ihren Knoten</translation>
    </message>
    <message>
        <source>Raise spark.sql.shuffle.partitions</source>
        <translation>spark.sql.shuffle.partitions erhöhen</translation>
    </message>
    <message>
        <source>The joins of each round are split into that many tasks (default 200). With adaptive execution, lower spark.sql.adaptive.advisoryPartitionSizeInBytes too.</source>
        <translation>Die Joins jeder Runde werden auf so viele Tasks verteilt (Standard: 200). Senken Sie mit AQE auch spark.sql.adaptive.advisoryPartitionSizeInBytes.</translation>
    </message>
    <message>
        <source>Keep checkpointInterval at 1 or 2</source>
        <translation>checkpointInterval bei 1 oder 2 lassen</translation>
    </message>
    <message>
        <source>connectedComponents and pregel cut their plan that often. Without checkpoints the plan grows with every round.</source>
        <translation>connectedComponents und pregel kappen ihren Plan in diesem Abstand. Ohne Checkpoints wächst der Plan mit jeder Runde.</translation>
    </message>
    <message>
        <source>Running a GraphX algorithm</source>
        <translation>Ausführen eines GraphX-Algorithmus</translation>
    </message>
    <message>
        <source>a partition of edges or vertices is held whole</source>
        <translation>Eine Partition von Kanten oder Knoten wird ganz gehalten</translation>
    </message>
    <message>
        <source>Split the edges into more partitions</source>
        <translation>Die Kanten auf mehr Partitionen verteilen</translation>
    </message>
    <message>
        <source>GraphX builds each partition as arrays that cannot spill. Repartition the edges first, or pass numEdgePartitions to edgeListFile.</source>
        <translation>GraphX baut jede Partition aus Arrays auf, die keinen Spill erlauben. Repartitionieren Sie zuerst die Kanten, oder übergeben Sie numEdgePartitions an edgeListFile.</translation>
    </message>
    <message>
        <source>Checkpoint long Pregel runs</source>
        <translation>Checkpoints für lange Pregel-Läufe nutzen</translation>
    </message>
    <message>
        <source>Set spark.graphx.pregel.checkpointInterval (off by default) and call SparkContext.setCheckpointDir. That cuts the lineage.</source>
        <translation>Setzen Sie spark.graphx.pregel.checkpointInterval (standardmäßig aus), und rufen Sie SparkContext.setCheckpointDir auf. Das kappt die Lineage.</translation>
    </message>
    <message>
        <source>Running MLlib</source>
        <translation>Ausführen von MLlib</translation>
    </message>
    <message>
        <source>a model or its training statistics are too large</source>
        <translation>Ein Modell oder seine Trainingsstatistiken sind zu groß</translation>
    </message>
    <message>
        <source>Running a task</source>
        <translation>Ausführen eines Tasks</translation>
    </message>
    <message>
        <source>Running an executor</source>
        <translation>Betrieb eines Executors</translation>
    </message>
    <message>
        <source>Running the driver</source>
        <translation>Betrieb des Drivers</translation>
    </message>
    <message>
        <source>Reporting a task&apos;s failure</source>
        <translation>Melden eines Task-Fehlers</translation>
    </message>
    <message>
        <source>Running Python</source>
        <translation>Ausführen von Python</translation>
    </message>
    <message>
        <source>Running a stream</source>
        <translation>Ausführen eines Streams</translation>
    </message>
    <message>
        <source>Filling an Arrow vector</source>
        <translation>Füllen eines Arrow-Vektors</translation>
    </message>
    <message>
        <source>Allocating outside the heap</source>
        <translation>Allokation außerhalb des Heaps</translation>
    </message>
    <message>
        <source>Growing an array past 2 GiB</source>
        <translation>Vergrößern eines Arrays über 2 GiB</translation>
    </message>
    <message>
        <source>Building one row or value</source>
        <translation>Aufbau einer Zeile oder eines Werts</translation>
    </message>
    <message>
        <source>Writing files</source>
        <translation>Schreiben von Dateien</translation>
    </message>
    <message>
        <source>Scanning files</source>
        <translation>Scannen von Dateien</translation>
    </message>
    <message>
        <source>Writing many files at once</source>
        <translation>Schreiben vieler Dateien zugleich</translation>
    </message>
    <message>
        <source>Launching tasks</source>
        <translation>Starten von Tasks</translation>
    </message>
    <message>
        <source>Spilling to disk</source>
        <translation>Spill auf die Platte</translation>
    </message>
    <message>
        <source>Sorting records</source>
        <translation>Sortieren von Datensätzen</translation>
    </message>
    <message>
        <source>Building a join&apos;s hash table</source>
        <translation>Aufbau einer Join-Hashtabelle</translation>
    </message>
    <message>
        <source>Buffering the rows of one key</source>
        <translation>Puffern der Zeilen eines Schlüssels</translation>
    </message>
    <message>
        <source>Storing a block in memory</source>
        <translation>Ablegen eines Blocks im Speicher</translation>
    </message>
    <message>
        <source>Gathering a group&apos;s values</source>
        <translation>Sammeln der Werte einer Gruppe</translation>
    </message>
    <message>
        <source>Collecting rows on the driver</source>
        <translation>Einsammeln von Zeilen im Driver</translation>
    </message>
    <message>
        <source>a whole result is brought to the driver</source>
        <translation>Ein ganzes Ergebnis wird zum Driver geholt</translation>
    </message>
    <message>
        <source>Receiving a task&apos;s result</source>
        <translation>Empfangen eines Task-Ergebnisses</translation>
    </message>
    <message>
        <source>Sending a task&apos;s result</source>
        <translation>Senden eines Task-Ergebnisses</translation>
    </message>
    <message>
        <source>Filling a batch of columns</source>
        <translation>Füllen eines Spalten-Batches</translation>
    </message>
    <message>
        <source>a batch of rows is too large</source>
        <translation>Ein Batch von Zeilen ist zu groß</translation>
    </message>
    <message>
        <source>Building a row from a file</source>
        <translation>Aufbau einer Zeile aus einer Datei</translation>
    </message>
    <message>
        <source>one record of a file is too large</source>
        <translation>Ein Datensatz einer Datei ist zu groß</translation>
    </message>
    <message>
        <source>Sorting rows</source>
        <translation>Sortieren von Zeilen</translation>
    </message>
    <message>
        <source>Keeping the first rows of a sort</source>
        <translation>Halten der ersten Zeilen einer Sortierung</translation>
    </message>
    <message>
        <source>a sort with a large limit cannot spill</source>
        <translation>Eine Sortierung mit großem Limit erlaubt keinen Spill</translation>
    </message>
    <message>
        <source>Let a sort with a large limit spill</source>
        <translation>Spill für Sortierungen mit großem Limit erlauben</translation>
    </message>
    <message>
        <source>For a DataFrame whose limit is at or above this threshold, Spark sorts all rows and can spill them.</source>
        <translation>Erreicht das Limit eines DataFrames diesen Schwellwert, sortiert Spark alle Zeilen und kann sie auslagern.</translation>
    </message>
    <message>
        <source>Sorting records for a shuffle</source>
        <translation>Sortieren von Shuffle-Datensätzen</translation>
    </message>
    <message>
        <source>Opening a file for each partition</source>
        <translation>Öffnen einer Datei je Partition</translation>
    </message>
    <message>
        <source>each task keeps a stream open for every shuffle partition</source>
        <translation>Jeder Task hält für jede Shuffle-Partition einen Stream offen</translation>
    </message>
    <message>
        <source>Write each shuffle through one sorted file</source>
        <translation>Jeden Shuffle über eine sortierte Datei schreiben</translation>
    </message>
    <message>
        <source>Up to spark.shuffle.sort.bypassMergeThreshold partitions (200 by default), a task opens a buffered stream for each. At 0 it sorts instead, and can spill.</source>
        <translation>Bis zu spark.shuffle.sort.bypassMergeThreshold Partitionen (standardmäßig 200) öffnet ein Task für jede einen gepufferten Stream. Bei 0 sortiert er stattdessen und kann auslagern.</translation>
    </message>
    <message>
        <source>Aggregating in a hash table</source>
        <translation>Aggregieren in einer Hashtabelle</translation>
    </message>
    <message>
        <source>Aggregating objects</source>
        <translation>Aggregieren von Objekten</translation>
    </message>
    <message>
        <source>Grouping values by key</source>
        <translation>Gruppieren von Werten nach Schlüssel</translation>
    </message>
    <message>
        <source>all of a key&apos;s values are held at once</source>
        <translation>Alle Werte eines Schlüssels werden zugleich gehalten</translation>
    </message>
    <message>
        <source>Combining values by key</source>
        <translation>Kombinieren von Werten nach Schlüssel</translation>
    </message>
    <message>
        <source>Hashing one side of a join</source>
        <translation>Hashen einer Join-Seite</translation>
    </message>
    <message>
        <source>Matching rows in a sort-merge join</source>
        <translation>Zeilenabgleich im Sort-Merge-Join</translation>
    </message>
    <message>
        <source>Matching rows in a full outer join</source>
        <translation>Zeilenabgleich im Full Outer Join</translation>
    </message>
    <message>
        <source>Pairing every row with every other</source>
        <translation>Kombinieren jeder Zeile mit jeder</translation>
    </message>
    <message>
        <source>a join pairs every row with every other</source>
        <translation>Ein Join kombiniert jede Zeile mit jeder anderen</translation>
    </message>
    <message>
        <source>Computing a window</source>
        <translation>Berechnen eines Windows</translation>
    </message>
    <message>
        <source>Exploding rows</source>
        <translation>Explode von Zeilen</translation>
    </message>
    <message>
        <source>one row becomes very many</source>
        <translation>Aus einer Zeile werden sehr viele</translation>
    </message>
    <message>
        <source>Fetching shuffle blocks</source>
        <translation>Abholen von Shuffle-Blöcken</translation>
    </message>
    <message>
        <source>Serving shuffle blocks</source>
        <translation>Ausliefern von Shuffle-Blöcken</translation>
    </message>
    <message>
        <source>Caching a partition</source>
        <translation>Cachen einer Partition</translation>
    </message>
    <message>
        <source>a partition is being cached in memory</source>
        <translation>Eine Partition wird gerade im Speicher gecacht</translation>
    </message>
    <message>
        <source>Building a broadcast</source>
        <translation>Aufbau eines Broadcasts</translation>
    </message>
    <message>
        <source>a broadcast is too large</source>
        <translation>Ein Broadcast ist zu groß</translation>
    </message>
    <message>
        <source>Reading a broadcast</source>
        <translation>Lesen eines Broadcasts</translation>
    </message>
    <message>
        <source>Distributing the driver&apos;s own data</source>
        <translation>Verteilen lokaler Daten des Drivers</translation>
    </message>
    <message>
        <source>data passes through the driver on its way to the tasks</source>
        <translation>Daten laufen auf dem Weg zu den Tasks durch den Driver</translation>
    </message>
    <message>
        <source>Save the data as files and load it with spark.read</source>
        <translation>Die Daten als Dateien speichern und mit spark.read laden</translation>
    </message>
    <message>
        <source>parallelize and createDataFrame keep local data on the driver and copy it into the tasks. Executors read files directly.</source>
        <translation>parallelize und createDataFrame halten lokale Daten auf dem Driver und kopieren sie in die Tasks. Dateien lesen die Executors direkt.</translation>
    </message>
    <message>
        <source>Planning a query</source>
        <translation>Planen einer Abfrage</translation>
    </message>
    <message>
        <source>the query&apos;s plan is too large</source>
        <translation>Der Plan der Abfrage ist zu groß</translation>
    </message>
    <message>
        <source>Writing a plan as text</source>
        <translation>Ausgeben eines Plans als Text</translation>
    </message>
    <message>
        <source>the text of the query&apos;s plan is too long</source>
        <translation>Der Text des Abfrageplans ist zu lang</translation>
    </message>
    <message>
        <source>Limit the length of a plan&apos;s text</source>
        <translation>Die Länge des Plantexts begrenzen</translation>
    </message>
    <message>
        <source>Spark prints each plan for its UI and event log, by default up to 2 GiB. spark.sql.maxPlanStringLength cuts the text; the query stays the same.</source>
        <translation>Spark gibt jeden Plan für UI und Event-Log aus, standardmäßig bis 2 GiB. spark.sql.maxPlanStringLength kürzt den Text; die Abfrage bleibt dieselbe.</translation>
    </message>
    <message>
        <source>Print only the physical plan</source>
        <translation>Nur den physischen Plan ausgeben</translation>
    </message>
    <message>
        <source>With spark.sql.ui.explainMode=simple, the UI and the event log get the shortest form of each plan.</source>
        <translation>Mit spark.sql.ui.explainMode=simple erhalten UI und Event-Log die kürzeste Form jedes Plans.</translation>
    </message>
    <message>
        <source>Cut the plan short with checkpoint()</source>
        <translation>Den Plan mit checkpoint() kappen</translation>
    </message>
    <message>
        <source>checkpoint() saves the rows and returns a DataFrame with a new, short plan; cache() keeps the old one. Call setCheckpointDir first.</source>
        <translation>checkpoint() speichert die Zeilen und liefert einen DataFrame mit neuem, kurzem Plan; cache() behält den alten. Rufen Sie zuvor setCheckpointDir auf.</translation>
    </message>
    <message>
        <source>Generating and compiling code</source>
        <translation>Erzeugen und Kompilieren von Code</translation>
    </message>
    <message>
        <source>the code generated for the query is too large</source>
        <translation>Der für die Abfrage erzeugte Code ist zu groß</translation>
    </message>
    <message>
        <source>Compile each operator on its own</source>
        <translation>Jeden Operator einzeln kompilieren</translation>
    </message>
    <message>
        <source>With spark.sql.codegen.wholeStage=false, Spark generates several small classes in place of one for the stage. The query may run slower.</source>
        <translation>Mit spark.sql.codegen.wholeStage=false erzeugt Spark mehrere kleine Klassen statt einer für die Stage. Die Abfrage läuft eventuell langsamer.</translation>
    </message>
    <message>
        <source>Listing files and partitions</source>
        <translation>Auflisten von Dateien und Partitionen</translation>
    </message>
    <message>
        <source>there are too many files or partitions to list</source>
        <translation>Es sind zu viele Dateien oder Partitionen aufzulisten</translation>
    </message>
    <message>
        <source>Load only the directories that you need</source>
        <translation>Nur die benötigten Verzeichnisse laden</translation>
    </message>
    <message>
        <source>Spark lists every file under a path before any filter applies. Pass the partitions&apos; own paths, and set the basePath option to keep their columns.</source>
        <translation>Spark listet jede Datei unter einem Pfad auf, bevor ein Filter greift. Übergeben Sie die Pfade der Partitionen selbst, und setzen Sie die Option basePath, um deren Spalten zu behalten.</translation>
    </message>
    <message>
        <source>The files that are left out must be read by another run.</source>
        <translation>Die ausgelassenen Dateien muss ein anderer Lauf lesen.</translation>
    </message>
    <message>
        <source>Merge small files into fewer, larger ones</source>
        <translation>Kleine Dateien zu wenigen größeren zusammenlegen</translation>
    </message>
    <message>
        <source>The driver keeps an entry for each file, however small it is.</source>
        <translation>Der Driver hält für jede Datei einen Eintrag, egal wie klein sie ist.</translation>
    </message>
    <message>
        <source>Creating a stage&apos;s tasks</source>
        <translation>Erzeugen der Tasks einer Stage</translation>
    </message>
    <message>
        <source>a stage has too many tasks, or too long a lineage</source>
        <translation>Eine Stage hat zu viele Tasks oder eine zu lange Lineage</translation>
    </message>
    <message>
        <source>Tracking shuffle outputs</source>
        <translation>Verwalten von Shuffle-Ausgaben</translation>
    </message>
    <message>
        <source>a shuffle has too many map tasks and partitions</source>
        <translation>Ein Shuffle hat zu viele Map-Tasks und Partitionen</translation>
    </message>
    <message>
        <source>Serializing a function</source>
        <translation>Serialisieren einer Funktion</translation>
    </message>
    <message>
        <source>a function carries a large object with it</source>
        <translation>Eine Funktion führt ein großes Objekt mit sich</translation>
    </message>
    <message>
        <source>Load the large object inside mapPartitions</source>
        <translation>Das große Objekt in mapPartitions laden</translation>
    </message>
    <message>
        <source>Whatever a function refers to is serialized with it on the driver. In Scala, using one field brings the whole enclosing object.</source>
        <translation>Alles, worauf eine Funktion verweist, wird mit ihr auf dem Driver serialisiert. In Scala zieht schon ein Feld das ganze umgebende Objekt mit.</translation>
    </message>
    <message>
        <source>Pass the large object with sparkContext.broadcast</source>
        <translation>Das große Objekt mit sparkContext.broadcast übergeben</translation>
    </message>
    <message>
        <source>The function then carries only a handle, and the object is serialized once.</source>
        <translation>Die Funktion führt dann nur einen Verweis mit, und das Objekt wird einmal serialisiert.</translation>
    </message>
    <message>
        <source>Merging accumulators</source>
        <translation>Zusammenführen von Akkumulatoren</translation>
    </message>
    <message>
        <source>accumulators keep what every task adds to them</source>
        <translation>Akkumulatoren behalten, was jeder Task ihnen hinzufügt</translation>
    </message>
    <message>
        <source>Keep counts in accumulators, and write rows to files</source>
        <translation>In Akkumulatoren nur zählen, Zeilen in Dateien schreiben</translation>
    </message>
    <message>
        <source>A collection accumulator keeps on the driver every value that any task adds.</source>
        <translation>Ein Collection-Akkumulator hält auf dem Driver jeden Wert, den irgendein Task hinzufügt.</translation>
    </message>
    <message>
        <source>Run fewer, larger tasks</source>
        <translation>Weniger, größere Tasks ausführen</translation>
    </message>
    <message>
        <source>Each task sends the driver its own copy of every accumulator and metric.</source>
        <translation>Jeder Task sendet dem Driver eine eigene Kopie jedes Akkumulators und jeder Metrik.</translation>
    </message>
    <message>
        <source>Keeping history for the Spark UI</source>
        <translation>Halten der Historie für die Spark UI</translation>
    </message>
    <message>
        <source>the Spark UI keeps too many past tasks and queries</source>
        <translation>Die Spark UI behält zu viele frühere Tasks und Abfragen</translation>
    </message>
    <message>
        <source>Keep less history in the Spark UI</source>
        <translation>Weniger Historie in der Spark UI behalten</translation>
    </message>
    <message>
        <source>By default the driver keeps 1,000 jobs, stages and queries, and 100,000 tasks a stage, even with the UI off. The event log stays complete.</source>
        <translation>Standardmäßig behält der Driver 1.000 Jobs, Stages und Abfragen sowie 100.000 Tasks je Stage, auch bei abgeschalteter UI. Das Event-Log bleibt vollständig.</translation>
    </message>
    <message>
        <source>Keeping a stream&apos;s state in the heap</source>
        <translation>Halten des Stream-States im Heap</translation>
    </message>
    <message>
        <source>a stream&apos;s state keeps growing</source>
        <translation>Der State eines Streams wächst ständig</translation>
    </message>
    <message>
        <source>Keeping a stream&apos;s state in RocksDB</source>
        <translation>Halten des Stream-States in RocksDB</translation>
    </message>
    <message>
        <source>Joining two streams</source>
        <translation>Join zweier Streams</translation>
    </message>
    <message>
        <source>Keeping a stream&apos;s output in memory</source>
        <translation>Halten der Stream-Ausgabe im Speicher</translation>
    </message>
    <message>
        <source>the memory sink keeps every row of the stream</source>
        <translation>Der Memory-Sink behält jede Zeile des Streams</translation>
    </message>
    <message>
        <source>Write the stream to files or a table</source>
        <translation>Den Stream in Dateien oder eine Tabelle schreiben</translation>
    </message>
    <message>
        <source>format(&quot;memory&quot;) keeps the whole output on the driver. It is meant for debugging.</source>
        <translation>format(&quot;memory&quot;) hält die ganze Ausgabe auf dem Driver. Es ist zum Debuggen gedacht.</translation>
    </message>
    <message>
        <source>Compacting a stream&apos;s list of files</source>
        <translation>Kompaktieren der Dateiliste eines Streams</translation>
    </message>
    <message>
        <source>the stream&apos;s log lists every file that it ever handled</source>
        <translation>Das Log des Streams führt jede jemals verarbeitete Datei auf</translation>
    </message>
    <message>
        <source>Set the file sink&apos;s retention option</source>
        <translation>Option retention des File-Sinks setzen</translation>
    </message>
    <message>
        <source>With a value such as 7d, older output files leave the _spark_metadata log at the next compaction. It does not shorten a file source&apos;s log.</source>
        <translation>Mit einem Wert wie 7d fallen ältere Ausgabedateien bei der nächsten Kompaktierung aus dem Log in _spark_metadata. Das Log einer Dateiquelle wird dadurch nicht kürzer.</translation>
    </message>
    <message>
        <source>Queries that read the output directory no longer see the older files.</source>
        <translation>Abfragen, die das Ausgabeverzeichnis lesen, sehen die älteren Dateien nicht mehr.</translation>
    </message>
    <message>
        <source>Read and write fewer, larger files</source>
        <translation>Weniger, größere Dateien lesen und schreiben</translation>
    </message>
    <message>
        <source>The log gains an entry for each file. A longer trigger interval and fewer output partitions slow its growth.</source>
        <translation>Das Log erhält je Datei einen Eintrag. Ein längeres Trigger-Intervall und weniger Ausgabepartitionen bremsen sein Wachstum.</translation>
    </message>
    <message>
        <source>Passing an Arrow batch to Python</source>
        <translation>Übergabe eines Arrow-Batches an Python</translation>
    </message>
    <message>
        <source>Passing rows to Python</source>
        <translation>Übergabe von Zeilen an Python</translation>
    </message>
    <message>
        <source>Serializing data in Python</source>
        <translation>Serialisieren von Daten in Python</translation>
    </message>
    <message>
        <source>Passing a whole group to Python</source>
        <translation>Übergabe einer ganzen Gruppe an Python</translation>
    </message>
    <message>
        <source>each group goes to Python whole</source>
        <translation>Jede Gruppe geht als Ganzes an Python</translation>
    </message>
    <message>
        <source>Running a command</source>
        <translation>Ausführen eines Befehls</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Ihr Code</translation>
    </message>
    <message>
        <source>Parsing JSON into objects</source>
        <translation>JSON in Objekte umwandeln</translation>
    </message>
    <message>
        <source>Packing a task&apos;s rows for the driver</source>
        <translation>Zeilen eines Tasks für den Driver packen</translation>
    </message>
    <message>
        <source>a task packs all its rows into one result</source>
        <translation>ein Task packt alle seine Zeilen in ein Ergebnis</translation>
    </message>
    <message>
        <source>Serializing the bounds of a sort</source>
        <translation>Grenzen einer Sortierung serialisieren</translation>
    </message>
    <message>
        <source>each task carries one sort key for every partition</source>
        <translation>jeder Task trägt einen Sortierschlüssel je Partition mit</translation>
    </message>
    <message>
        <source>Running the JVM&apos;s hook for running out</source>
        <translation>Hook der JVM bei Speichermangel ausführen</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>How near a process came to its limit. Tight: a quarter more would not fit. Roomy: half the heap would do.</source>
        <translation>Wie nah ein Prozess seinem Limit kam. Knapp: Ein Viertel mehr würde nicht passen. Reichlich: Der halbe Heap würde genügen.</translation>
    </message>
    <message>
        <source>Enough heap</source>
        <translation>Ausreichender Heap</translation>
    </message>
    <message>
        <source>The smallest heap that the unchanged job can be trusted with, on what these logs show. It includes room to spare.</source>
        <translation>Der kleinste Heap, mit dem der unveränderte Job nach diesen Logs verlässlich läuft. Eine Reserve ist enthalten.</translation>
    </message>
    <message>
        <source>GiB-hours</source>
        <translation>GiB-Stunden</translation>
    </message>
    <message>
        <source>The size of each container times how long it was held. Clusters are paid for, and shared out, in this unit.</source>
        <translation>Die Größe jedes Containers mal die Zeit, die er belegt war. In dieser Einheit werden Cluster bezahlt und aufgeteilt.</translation>
    </message>
    <message>
        <source>A stage&apos;s margin</source>
        <translation>Reserve einer Stage</translation>
    </message>
    <message>
        <source>The share of the heap that stayed free, by the ledger or by the highest sample. Samples include garbage, so a small margin alone is no alarm.</source>
        <translation>Der Anteil des Heaps, der laut Bilanz oder höchstem Messwert frei blieb. Messwerte enthalten Garbage, eine kleine Reserve allein ist also kein Alarmzeichen.</translation>
    </message>
    <message>
        <source>Spill (disk)</source>
        <translation>Spill (Platte)</translation>
    </message>
    <message>
        <source>What the spilled rows took on disk, serialised and compressed. The same rows were several times larger in memory.</source>
        <translation>Was die ausgelagerten Zeilen serialisiert und komprimiert auf der Platte belegten. Im Speicher waren dieselben Zeilen um ein Mehrfaches größer.</translation>
    </message>
    <message>
        <source>Sending tasks to executors</source>
        <translation>Senden von Tasks an Executors</translation>
    </message>
    <message>
        <source>each task carries a large piece of data with it</source>
        <translation>Jeder Task führt eine große Datenmenge mit sich</translation>
    </message>
    <message>
        <source>Read the data from files instead of calling parallelize</source>
        <translation>Die Daten aus Dateien lesen, statt parallelize aufzurufen</translation>
    </message>
    <message>
        <source>A parallelized collection travels inside its tasks, so the driver holds it again for each task that it serialises.</source>
        <translation>Eine parallelisierte Collection wird in ihren Tasks übertragen; der Driver hält sie also für jeden Task, den er serialisiert, noch einmal.</translation>
    </message>
    <message>
        <source>Add up what had to fit. Each of the 50,000 rows holds 400 hashes of 32 bytes. How many MiB is that?</source>
        <translation>Rechnen Sie zusammen, was hineinpassen musste. Jede der 50.000 Zeilen enthält 400 Hashes zu je 32 Bytes. Wie viele MiB sind das?</translation>
    </message>
    <message>
        <source>A MiB is about a million bytes. Then compare with the driver&apos;s heap in Container memory.</source>
        <translation>Ein MiB ist etwa eine Million Bytes. Vergleichen Sie dann mit dem Heap des Drivers unter „Container-Speicher“.</translation>
    </message>
    <message>
        <source>About 610 MiB, against a heap of 512 MiB. The results were only 6 MiB on the wire, so compressed sizes say little.</source>
        <translation>Etwa 610 MiB, bei einem Heap von 512 MiB. Übertragen wurden nur 6 MiB, komprimierte Größen sagen also wenig aus.</translation>
    </message>
    <message>
        <source>Write the file from the executors</source>
        <translation>Die Datei von den Executors schreiben lassen</translation>
    </message>
    <message>
        <source>The list keeps every row, now in the driver&apos;s Python process. That passed only because nothing limited that process here; a container would.</source>
        <translation>Die Liste hält jede Zeile, nun im Python-Prozess des Drivers. Das ging nur gut, weil hier nichts diesen Prozess begrenzte; ein Container täte es.</translation>
    </message>
    <message>
        <source>How many MiB would all the tasks of the last stage have sent together?</source>
        <translation>Wie viele MiB hätten alle Tasks der letzten Stage zusammen gesendet?</translation>
    </message>
    <message>
        <source>Switch the histogram to the result size, and multiply the median by the stage&apos;s number of tasks.</source>
        <translation>Stellen Sie das Histogramm auf die Ergebnisgröße um, und multiplizieren Sie den Median mit der Zahl der Tasks der Stage.</translation>
    </message>
    <message>
        <source>24 tasks of about 4 MiB each make 97 MiB. The figure in the error is only where Spark stopped counting.</source>
        <translation>24 Tasks mit je etwa 4 MiB ergeben 97 MiB. Die Zahl in der Fehlermeldung zeigt nur, wo Spark zu zählen aufhörte.</translation>
    </message>
    <message>
        <source>Add up on the executors, and collect the 12 totals</source>
        <translation>Auf den Executors summieren und die 12 Summen einsammeln</translation>
    </message>
    <message>
        <source>That removes the guard and adds no memory. It passes today, but as the tickets grow, a clear message turns into a crashed driver.</source>
        <translation>Das entfernt den Schutz und bringt keinen zusätzlichen Speicher. Heute geht es gut, doch mit mehr Tickets wird aus einer klaren Meldung ein abgestürzter Driver.</translation>
    </message>
    <message>
        <source>Task 29 read far more than any other. Its 2,861 records look ordinary, because the previous stage had already packed the orders into lists.</source>
        <translation>Task 29 las weit mehr als jeder andere. Seine 2.861 Records wirken normal, weil die vorige Stage die Bestellungen schon in Listen gepackt hatte.</translation>
    </message>
    <message>
        <source>How many times the median did that task read?</source>
        <translation>Das Wievielfache des Medians las dieser Task?</translation>
    </message>
    <message>
        <source>Divide its input by the median of stage 2. A MiB is 1,024 KiB.</source>
        <translation>Teilen Sie seinen Input durch den Median von Stage 2. Ein MiB sind 1.024 KiB.</translation>
    </message>
    <message>
        <source>35 MiB over 491 KiB is about 73. Ten times the median is already worth a look.</source>
        <translation>35 MiB durch 491 KiB ergibt etwa 73. Schon das Zehnfache des Medians ist einen Blick wert.</translation>
    </message>
    <message>
        <source>Leave out the placeholder customer</source>
        <translation>Den Platzhalter-Kunden weglassen</translation>
    </message>
    <message>
        <source>Here, 128 partitions with lower skew thresholds still failed. One key stays in one partition, and AQE does not split an aggregate.</source>
        <translation>Hier scheiterte es auch mit 128 Partitionen und niedrigeren Skew-Schwellwerten. Ein Schlüssel bleibt in einer Partition, und AQE teilt keine Aggregation auf.</translation>
    </message>
    <message>
        <source>Look at the start of stage 2 on the Stage timeline, or open the Failure tab.</source>
        <translation>Sehen Sie sich in der Stage-Zeitleiste den Beginn von Stage 2 an, oder öffnen Sie den Tab „Fehler“.</translation>
    </message>
    <message>
        <source>How many MiB of invoices does each task of the join have to read?</source>
        <translation>Wie viele MiB an Rechnungen muss jeder Task des Joins lesen?</translation>
    </message>
    <message>
        <source>In the Stages tab, take what stage 0 wrote, and divide it by the tasks of stage 2.</source>
        <translation>Teilen Sie im Tab „Stages“ das, was Stage 0 schrieb, durch die Zahl der Tasks von Stage 2.</translation>
    </message>
    <message>
        <source>84.9 MiB over 4 tasks is 21 MiB each. That is compressed: as rows it is several times more.</source>
        <translation>84,9 MiB auf 4 Tasks sind je 21 MiB. Das ist komprimiert: Als Zeilen ist es ein Mehrfaches.</translation>
    </message>
    <message>
        <source>Use 32 shuffle partitions</source>
        <translation>32 Shuffle-Partitionen nutzen</translation>
    </message>
    <message>
        <source>Here, AQE merged the 32 partitions back into 3, and the join failed again. AQE judges by compressed size; its advisory size would have to come down too.</source>
        <translation>Hier legte AQE die 32 Partitionen wieder zu 3 zusammen, und der Join scheiterte erneut. AQE urteilt nach der komprimierten Größe; auch seine Zielgröße müsste sinken.</translation>
    </message>
    <message>
        <source>Add up Java and Python. How many MiB were resident in the first executor that died?</source>
        <translation>Addieren Sie Java und Python. Wie viele MiB waren im ersten ausgefallenen Executor resident?</translation>
    </message>
    <message>
        <source>Choose that executor in the Memory tab, and read the peak of its resident memory.</source>
        <translation>Wählen Sie diesen Executor im Tab „Speicher“, und lesen Sie die Spitze seines residenten Speichers ab.</translation>
    </message>
    <message>
        <source>962 MiB at the last sample, and rising toward the container&apos;s 1 GiB. The heap never held more than 199 MiB.</source>
        <translation>962 MiB bei der letzten Messung, mit Kurs auf das Container-Limit von 1 GiB. Der Heap enthielt nie mehr als 199 MiB.</translation>
    </message>
    <message>
        <source>Raise the overhead on spark-submit</source>
        <translation>Den Overhead bei spark-submit erhöhen</translation>
    </message>
    <message>
        <source>How many MiB of text does the product table hold once it is unpacked?</source>
        <translation>Wie viele MiB Text enthält die Produkttabelle, wenn sie entpackt ist?</translation>
    </message>
    <message>
        <source>The Plan tab gives its rows. Line 11 of the job repeats a hash of 32 bytes for each.</source>
        <translation>Der Tab „Plan“ nennt ihre Zeilenzahl. Zeile 11 des Jobs wiederholt für jede einen Hash von 32 Bytes.</translation>
    </message>
    <message>
        <source>200,000 rows of 1,600 bytes are 305 MiB: 200 times the size on disk.</source>
        <translation>200.000 Zeilen zu 1.600 Bytes sind 305 MiB: das 200-Fache der Größe auf der Platte.</translation>
    </message>
    <message>
        <source>Turn automatic broadcasts off</source>
        <translation>Automatische Broadcasts abschalten</translation>
    </message>
    <message>
        <source>Here, with a 3g executor it failed in the same way. The driver runs out before any executor sees the table.</source>
        <translation>Hier scheiterte es mit einem 3g-Executor genauso. Dem Driver geht der Speicher aus, bevor ein Executor die Tabelle sieht.</translation>
    </message>
    <message>
        <source>What share of the executor&apos;s heap was already taken when stage 2 began?</source>
        <translation>Welcher Anteil des Executor-Heaps war schon belegt, als Stage 2 begann?</translation>
    </message>
    <message>
        <source>Take the size in the Cache tab, and divide it by the heap in Container memory.</source>
        <translation>Teilen Sie die Größe im Tab „Cache“ durch den Heap unter „Container-Speicher“.</translation>
    </message>
    <message>
        <source>412 of 768 MiB, or 54%. The tasks had to make do with the rest.</source>
        <translation>412 von 768 MiB, also 54&#xa0;%. Die Tasks mussten mit dem Rest auskommen.</translation>
    </message>
    <message>
        <source>Persist with DISK_ONLY</source>
        <translation>Mit DISK_ONLY persistieren</translation>
    </message>
    <message>
        <source>Here, at 0.1 it still failed. The setting only lets execution memory evict more blocks, and these lists never ask for execution memory.</source>
        <translation>Hier scheiterte es auch mit 0.1. Die Einstellung lässt nur den Execution-Speicher mehr Blöcke verdrängen, und diese Listen fordern nie Execution-Speicher an.</translation>
    </message>
    <message>
        <source>The cache and the lists both live in the heap. Overhead lies outside it, and gives neither more room.</source>
        <translation>Cache und Listen liegen beide im Heap. Der Overhead liegt außerhalb und gibt keinem von beiden mehr Platz.</translation>
    </message>
    <message>
        <source>How many MiB of heap does that leave for each task?</source>
        <translation>Wie viele MiB Heap bleiben damit für jeden Task?</translation>
    </message>
    <message>
        <source>Divide the heap by the tasks that run side by side on the Stage timeline.</source>
        <translation>Teilen Sie den Heap durch die Zahl der Tasks, die in der Stage-Zeitleiste nebeneinander laufen.</translation>
    </message>
    <message>
        <source>512 MiB over 8 tasks is 64 MiB each, before Spark takes its own part.</source>
        <translation>512 MiB auf 8 Tasks sind je 64 MiB, bevor Spark seinen eigenen Teil nimmt.</translation>
    </message>
    <message>
        <source>Give the executor 2 cores</source>
        <translation>Dem Executor 2 Kerne geben</translation>
    </message>
    <message>
        <source>Here, 200 partitions with 1g of overhead still failed. The job has no shuffle, and overhead adds nothing to the heap.</source>
        <translation>Hier scheiterte es auch mit 200 Partitionen und 1g Overhead. Der Job hat keinen Shuffle, und Overhead vergrößert den Heap nicht.</translation>
    </message>
    <message>
        <source>Open the Failure tab, or find the first ERROR line in the Log tab.</source>
        <translation>Öffnen Sie den Tab „Fehler“, oder suchen Sie die erste ERROR-Zeile im Tab „Log“.</translation>
    </message>
    <message>
        <source>Which line of the job threw the error?</source>
        <translation>Welche Zeile des Jobs warf den Fehler?</translation>
    </message>
    <message>
        <source>Open the first failure in the Failure tab, and find the job&apos;s own frame.</source>
        <translation>Öffnen Sie den ersten Fehler im Tab „Fehler“, und suchen Sie den Frame des Jobs selbst.</translation>
    </message>
    <message>
        <source>Line 9 turns the first two characters of a postcode into a number, and one postcode starts with letters.</source>
        <translation>Zeile 9 wandelt die ersten zwei Zeichen einer Postleitzahl in eine Zahl um, und eine Postleitzahl beginnt mit Buchstaben.</translation>
    </message>
    <message>
        <source>Task 33 died before it could report. Headroom infers its input from what the other tasks left unread.</source>
        <translation>Task 33 fiel aus, bevor er etwas melden konnte. Headroom leitet seinen Input aus dem ab, was die anderen Tasks ungelesen ließen.</translation>
    </message>
    <message>
        <source>How many MiB were left for the task that died?</source>
        <translation>Wie viele MiB blieben für den ausgefallenen Task?</translation>
    </message>
    <message>
        <source>In the Stages tab, subtract what stage 4 read from what the stages before it wrote.</source>
        <translation>Ziehen Sie im Tab „Stages“ das, was Stage 4 las, von dem ab, was die Stages davor schrieben.</translation>
    </message>
    <message>
        <source>50.1 MiB were written and 10.1 MiB were read. What is missing went to the one task that never reported.</source>
        <translation>50,1 MiB wurden geschrieben und 10,1 MiB gelesen. Was fehlt, ging an den einen Task, der nie etwas meldete.</translation>
    </message>
    <message>
        <source>Lower AQE&apos;s skew threshold and advisory size</source>
        <translation>Skew-Schwellwert und Zielgröße von AQE senken</translation>
    </message>
    <message>
        <source>Rows match only when their salts happen to agree, so most of the output silently vanished. Salt one side and copy the other.</source>
        <translation>Zeilen passen nur zusammen, wenn ihre Salts zufällig übereinstimmen; so verschwand der Großteil der Ausgabe unbemerkt. Versehen Sie eine Seite mit einem Salt, und vervielfachen Sie die andere.</translation>
    </message>
    <message>
        <source>Four small files</source>
        <translation>Vier kleine Dateien</translation>
    </message>
    <message>
        <source>A reader&apos;s batch</source>
        <translation>Der Batch eines Readers</translation>
    </message>
    <message>
        <source>A job reads four Parquet files of about 100 KiB each, and keeps three short columns. Three files are read without trouble. The fourth brings down two executors.</source>
        <translation>Ein Job liest vier Parquet-Dateien von je etwa 100 KiB und behält drei kurze Spalten. Drei Dateien liest er problemlos. Die vierte bringt zwei Executors zu Fall.</translation>
    </message>
    <message>
        <source>Find the earliest red task on the Stage timeline.</source>
        <translation>Suchen Sie den frühesten roten Task in der Stage-Zeitleiste.</translation>
    </message>
    <message>
        <source>One task of stage 1 failed first, and its retry failed in the same place.</source>
        <translation>Zuerst scheiterte ein Task von Stage 1, und seine Wiederholung scheiterte an derselben Stelle.</translation>
    </message>
    <message>
        <source>In the Failure tab, read the root exception below its wrappers.</source>
        <translation>Lesen Sie im Tab „Fehler“ die ursprüngliche Exception unter ihren Wrappern.</translation>
    </message>
    <message>
        <source>The wrapper speaks of a reader, but its cause is “Java heap space” in an executor.</source>
        <translation>Der Wrapper spricht von einem Reader, doch seine Ursache ist „Java heap space“ in einem Executor.</translation>
    </message>
    <message>
        <source>How many MiB did the reader ask for at once?</source>
        <translation>Wie viele MiB forderte der Reader auf einmal an?</translation>
    </message>
    <message>
        <source>The first wrapper in the Failure tab gives it in bytes.</source>
        <translation>Der erste Wrapper im Tab „Fehler“ nennt es in Bytes.</translation>
    </message>
    <message>
        <source>225 MiB in one piece, for one column, from a file of about 100 KiB.</source>
        <translation>225 MiB am Stück, für eine Spalte, aus einer Datei von etwa 100 KiB.</translation>
    </message>
    <message>
        <source>The failed task read no more bytes than the others. See what its frames were doing, then read lines 10 to 12 of the job.</source>
        <translation>Der gescheiterte Task las nicht mehr Bytes als die anderen. Sehen Sie an seinen Frames nach, was er tat, und lesen Sie dann die Zeilen 10 bis 12 des Jobs.</translation>
    </message>
    <message>
        <source>The reader unpacks 4,096 rows at a time, however long they are. The contracts in one file are about 100 kB each.</source>
        <translation>Der Reader entpackt jeweils 4.096 Zeilen, egal wie lang sie sind. Die Verträge in einer der Dateien sind je etwa 100 kB groß.</translation>
    </message>
    <message>
        <source>What decides how many rows the reader holds at once?</source>
        <translation>Was bestimmt, wie viele Zeilen der Reader zugleich hält?</translation>
    </message>
    <message>
        <source>The batch is what does not fit, and its number of rows is a setting. The output stays the same.</source>
        <translation>Es ist der Batch, der nicht passt, und seine Zeilenzahl ist eine Einstellung. Die Ausgabe bleibt gleich.</translation>
    </message>
    <message>
        <source>Read 128 rows at a time</source>
        <translation>Jeweils 128 Zeilen lesen</translation>
    </message>
    <message>
        <source>Cut the input into smaller partitions</source>
        <translation>Den Input in kleinere Partitionen teilen</translation>
    </message>
    <message>
        <source>A row group cannot be split, and a batch is as large in a small partition as in a large one.</source>
        <translation>Eine Row Group lässt sich nicht teilen, und ein Batch ist in einer kleinen Partition so groß wie in einer großen.</translation>
    </message>
    <message>
        <source>Double the heap</source>
        <translation>Den Heap verdoppeln</translation>
    </message>
    <message>
        <source>The buffer doubles as it fills, and the old and the new one are held together. Twice the heap was still too little.</source>
        <translation>Der Puffer verdoppelt sich beim Füllen, und der alte und der neue werden zugleich gehalten. Auch der doppelte Heap war zu wenig.</translation>
    </message>
    <message>
        <source>spark.sql.parquet.columnarReaderBatchSize went from 4,096 to 128.</source>
        <translation>spark.sql.parquet.columnarReaderBatchSize sank von 4.096 auf 128.</translation>
    </message>
    <message>
        <source>A file&apos;s size says little about the memory that it takes to read. When a scan runs out, look at the length of its rows.</source>
        <translation>Die Größe einer Datei sagt wenig darüber, wie viel Speicher das Lesen braucht. Geht einem Scan der Speicher aus, prüfen Sie die Länge seiner Zeilen.</translation>
    </message>
    <message>
        <source>The stream that never forgets</source>
        <translation>Der Stream, der nie vergisst</translation>
    </message>
    <message>
        <source>Streaming state</source>
        <translation>Streaming-State</translation>
    </message>
    <message>
        <source>A stream delivers each payment once. Every batch has the same number of rows, and the first six pass. The seventh loses its executor.</source>
        <translation>Ein Stream liefert jede Zahlung genau einmal aus. Jeder Batch hat gleich viele Zeilen, und die ersten sechs laufen durch. Der siebte verliert seinen Executor.</translation>
    </message>
    <message>
        <source>Find the exit code in the Executors tab. Its tooltip explains it.</source>
        <translation>Suchen Sie den Exit-Code im Tab „Executors“. Sein Tooltip erklärt ihn.</translation>
    </message>
    <message>
        <source>Exit code 52 is an OutOfMemoryError in the executor&apos;s JVM.</source>
        <translation>Exit-Code 52 ist ein OutOfMemoryError in der JVM des Executors.</translation>
    </message>
    <message>
        <source>How many rows does the stream keep after its last finished batch?</source>
        <translation>Wie viele Zeilen hält der Stream nach seinem letzten fertigen Batch?</translation>
    </message>
    <message>
        <source>Open the Stream tab, and compare the input rows with the state rows.</source>
        <translation>Öffnen Sie den Tab „Stream“, und vergleichen Sie die Input-Zeilen mit den State-Zeilen.</translation>
    </message>
    <message>
        <source>72,000: all six batches of 12,000. No row was ever removed.</source>
        <translation>72.000: alle sechs Batches zu je 12.000. Keine Zeile wurde je entfernt.</translation>
    </message>
    <message>
        <source>If it ran for 100 batches, how many MiB would the state take?</source>
        <translation>Wie viele MiB würde der State nach 100 Batches belegen?</translation>
    </message>
    <message>
        <source>Work out the size of one batch&apos;s state from the last row of the Stream tab.</source>
        <translation>Berechnen Sie aus der letzten Zeile im Tab „Stream“, wie groß der State eines Batches ist.</translation>
    </message>
    <message>
        <source>368 MiB after six batches is 61 MiB for each, and about 6,100 MiB after 100. No heap is large enough for long.</source>
        <translation>368 MiB nach sechs Batches sind 61 MiB je Batch und etwa 6.100 MiB nach 100. Kein Heap reicht auf Dauer.</translation>
    </message>
    <message>
        <source>Look at the watermark in the Stream tab, and at line 11 of the job.</source>
        <translation>Sehen Sie sich das Watermark im Tab „Stream“ und Zeile 11 des Jobs an.</translation>
    </message>
    <message>
        <source>dropDuplicates without a watermark must remember every key for ever, and the default state store keeps them in the heap.</source>
        <translation>dropDuplicates ohne Watermark muss sich jeden Schlüssel für immer merken, und der Standard-State-Store hält sie alle im Heap.</translation>
    </message>
    <message>
        <source>Which change keeps it running without dropping any payment?</source>
        <translation>Welche Änderung hält ihn am Laufen, ohne eine Zahlung zu verwerfen?</translation>
    </message>
    <message>
        <source>The state must stay. Does it have to stay in the heap?</source>
        <translation>Der State muss bleiben. Muss er im Heap bleiben?</translation>
    </message>
    <message>
        <source>RocksDB keeps the state on disk. It needs a new checkpoint, and the state still grows: only a watermark ends that.</source>
        <translation>RocksDB hält den State auf der Platte. Dafür ist ein neuer Checkpoint nötig, und der State wächst weiter: Das beendet nur ein Watermark.</translation>
    </message>
    <message>
        <source>Keep the state in RocksDB</source>
        <translation>Den State in RocksDB halten</translation>
    </message>
    <message>
        <source>Use 8 shuffle partitions instead of 2</source>
        <translation>8 statt 2 Shuffle-Partitionen nutzen</translation>
    </message>
    <message>
        <source>One executor keeps the state of all its partitions, however it is divided.</source>
        <translation>Ein Executor hält den State all seiner Partitionen, egal wie er aufgeteilt ist.</translation>
    </message>
    <message>
        <source>The default state store lives in the heap. Overhead gives it no room.</source>
        <translation>Der Standard-State-Store liegt im Heap. Overhead gibt ihm keinen Platz.</translation>
    </message>
    <message>
        <source>The state store was changed to RocksDB, with a new checkpoint.</source>
        <translation>Der State Store wurde auf RocksDB umgestellt, mit einem neuen Checkpoint.</translation>
    </message>
    <message>
        <source>When equal batches pass and then fail, look for what is kept between them. Removed rows should keep pace with the input.</source>
        <translation>Wenn gleiche Batches erst durchlaufen und dann scheitern, suchen Sie, was zwischen ihnen behalten wird. Die entfernten Zeilen sollten mit dem Input Schritt halten.</translation>
    </message>
    <message>
        <source>The rising floor</source>
        <translation>Der steigende Sockel</translation>
    </message>
    <message>
        <source>A leak in the GC log</source>
        <translation>Ein Leck im GC-Log</translation>
    </message>
    <message>
        <source>A stream prices shopping baskets, and has no state. It grows slower for half a minute and then stops. The job was started with -Xlog:gc, so its log shows every collection.</source>
        <translation>Ein Stream berechnet Preise für Warenkörbe und hat keinen State. Er wird eine halbe Minute lang langsamer und bleibt dann stehen. Der Job wurde mit -Xlog:gc gestartet, sein Log zeigt also jede GC.</translation>
    </message>
    <message>
        <source>Search the Log tab for OutOfMemoryError. Did any task fail?</source>
        <translation>Suchen Sie im Tab „Log“ nach OutOfMemoryError. Scheiterte ein Task?</translation>
    </message>
    <message>
        <source>The error is in the driver&apos;s own log, and no task reported one.</source>
        <translation>Der Fehler steht im Log des Drivers selbst, und kein Task meldete einen.</translation>
    </message>
    <message>
        <source>How many MiB were still in use after the driver&apos;s last collections?</source>
        <translation>Wie viele MiB waren nach den letzten GCs des Drivers noch belegt?</translation>
    </message>
    <message>
        <source>Choose the driver in the Memory tab, and follow the line of what collections left.</source>
        <translation>Wählen Sie den Driver im Tab „Speicher“, und folgen Sie der Linie „Rest nach GC“.</translation>
    </message>
    <message>
        <source>About 500 of 512 MiB. Peaks mean little, since they include garbage. A floor that keeps rising is memory that something holds on to.</source>
        <translation>Etwa 500 von 512 MiB. Spitzen sagen wenig, da sie Garbage enthalten. Ein stetig steigender Sockel ist Speicher, den etwas festhält.</translation>
    </message>
    <message>
        <source>The floor rises by a step with each batch. What does line 14 of the job leave behind?</source>
        <translation>Der Sockel steigt mit jedem Batch um eine Stufe. Was lässt Zeile 14 des Jobs zurück?</translation>
    </message>
    <message>
        <source>Each batch caches a new price list and never releases it. A frame made from pandas keeps its rows in its plan, on the driver.</source>
        <translation>Jeder Batch cacht eine neue Preisliste und gibt sie nie frei. Ein aus pandas erzeugter DataFrame hält seine Zeilen in seinem Plan, auf dem Driver.</translation>
    </message>
    <message>
        <source>A batch&apos;s price list is of no use to the next batch.</source>
        <translation>Die Preisliste eines Batches nützt dem nächsten nichts.</translation>
    </message>
    <message>
        <source>Spark keeps a cached frame and its plan until it is told to let go. With unpersist(), the floor stays level.</source>
        <translation>Spark behält einen gecachten DataFrame samt Plan, bis er ausdrücklich freigegeben wird. Mit unpersist() bleibt der Sockel konstant.</translation>
    </message>
    <message>
        <source>Call unpersist() after each batch</source>
        <translation>Nach jedem Batch unpersist() aufrufen</translation>
    </message>
    <message>
        <source>It was the driver that ran out. The executor had room to spare.</source>
        <translation>Der Speicher ging dem Driver aus. Der Executor hatte noch Reserve.</translation>
    </message>
    <message>
        <source>That moves the executor&apos;s blocks to disk. The driver still keeps every cached plan, with its rows.</source>
        <translation>Das verlagert die Blöcke des Executors auf die Platte. Der Driver hält weiter jeden gecachten Plan samt Zeilen.</translation>
    </message>
    <message>
        <source>Each batch called unpersist() on its price list, and all 25 batches finished.</source>
        <translation>Jeder Batch rief unpersist() für seine Preisliste auf, und alle 25 Batches liefen durch.</translation>
    </message>
    <message>
        <source>To find a leak, watch what each collection leaves. If that rises with every round, more memory only delays the failure.</source>
        <translation>Um ein Leck zu finden, beobachten Sie, was jede GC übrig lässt. Steigt das mit jeder Runde, zögert mehr Speicher den Fehler nur hinaus.</translation>
    </message>
    <message>
        <source>How much is enough?</source>
        <translation>Wie viel ist genug?</translation>
    </message>
    <message>
        <source>Sizing a healthy job</source>
        <translation>Einen fehlerfreien Job bemessen</translation>
    </message>
    <message>
        <source>A join has run for a year on executors with a heap of 5.7 GiB. Nobody remembers who chose that. You are asked to make it cheaper without breaking it.</source>
        <translation>Ein Join läuft seit einem Jahr auf Executors mit 5,7 GiB Heap. Niemand weiß mehr, wer das festgelegt hat. Sie sollen ihn billiger machen, ohne dass er scheitert.</translation>
    </message>
    <message>
        <source>Look for failed tasks on the Stage timeline.</source>
        <translation>Suchen Sie in der Stage-Zeitleiste nach gescheiterten Tasks.</translation>
    </message>
    <message>
        <source>None. A healthy run is the best evidence for a size, because it reached every stage.</source>
        <translation>Keines. Ein fehlerfreier Lauf ist der beste Beleg für eine Größe, weil er jede Stage erreicht hat.</translation>
    </message>
    <message>
        <source>How many MiB of execution memory did the executor use at most?</source>
        <translation>Wie viele MiB Execution-Speicher nutzte der Executor höchstens?</translation>
    </message>
    <message>
        <source>Open the Memory tab, and read the legend.</source>
        <translation>Öffnen Sie den Tab „Speicher“, und lesen Sie die Legende.</translation>
    </message>
    <message>
        <source>416 MiB, for two hash tables in stage 2. They cannot spill, so Spark&apos;s pool must hold them.</source>
        <translation>416 MiB, für zwei Hash-Tabellen in Stage 2. Sie erlauben keinen Spill, also muss Sparks Pool sie fassen.</translation>
    </message>
    <message>
        <source>Spark&apos;s pool is 0.6 of the heap beyond 300 MiB. Which heap has a pool of just that size?</source>
        <translation>Sparks Pool ist das 0,6-Fache des Heaps oberhalb von 300 MiB. Welcher Heap hat einen Pool genau dieser Größe?</translation>
    </message>
    <message>
        <source>Divide by 0.6, then add what is reserved.</source>
        <translation>Teilen Sie durch 0,6, und addieren Sie dann den reservierten Speicher.</translation>
    </message>
    <message>
        <source>416 ÷ 0.6 + 300 is 993 MiB. That is the least that could work, if the samples caught the true peak.</source>
        <translation>416 ÷ 0,6 + 300 ergibt 993 MiB. Das ist das Minimum, das funktionieren könnte, falls die Messungen die echte Spitze erfasst haben.</translation>
    </message>
    <message>
        <source>Which heap would you set?</source>
        <translation>Welchen Heap würden Sie setzen?</translation>
    </message>
    <message>
        <source>Samples can miss a short peak, and the input varies from day to day.</source>
        <translation>Messungen können eine kurze Spitze verpassen, und der Input schwankt von Tag zu Tag.</translation>
    </message>
    <message>
        <source>It leaves room above the need, and the heap is less than a third of what it was. Headroom proposes this size under “How much?”.</source>
        <translation>Das lässt Reserve über dem Bedarf, und der Heap ist kleiner als ein Drittel des bisherigen. Headroom schlägt diese Größe unter „Wie viel?“ vor.</translation>
    </message>
    <message>
        <source>1.7 GiB</source>
        <translation>1,7 GiB</translation>
    </message>
    <message>
        <source>1 GiB</source>
        <translation>1 GiB</translation>
    </message>
    <message>
        <source>A growing hash table briefly holds its old and its new array, and samples miss that moment. A measured peak is a lower bound.</source>
        <translation>Eine wachsende Hash-Tabelle hält kurz ihr altes und ihr neues Array, und Messungen verpassen diesen Moment. Eine gemessene Spitze ist eine Untergrenze.</translation>
    </message>
    <message>
        <source>4 GiB</source>
        <translation>4 GiB</translation>
    </message>
    <message>
        <source>It is safe, but more than half of it is still never needed.</source>
        <translation>Das ist sicher, aber mehr als die Hälfte davon wird weiterhin nie gebraucht.</translation>
    </message>
    <message>
        <source>spark.executor.memory went from 5,792 MiB to 1,728 MiB.</source>
        <translation>spark.executor.memory sank von 5.792 MiB auf 1.728 MiB.</translation>
    </message>
    <message>
        <source>Size a job by what cannot spill in its tightest stage, then add a margin. Never set the heap to the measured peak.</source>
        <translation>Bemessen Sie einen Job nach dem, was in seiner knappsten Stage keinen Spill erlaubt, und schlagen Sie eine Reserve auf. Setzen Sie den Heap nie auf die gemessene Spitze.</translation>
    </message>
    <message>
        <source>Four incidents, no code</source>
        <translation>Vier Vorfälle, kein Code</translation>
    </message>
    <message>
        <source>Mixed test</source>
        <translation>Gemischter Test</translation>
    </message>
    <message>
        <source>These are four runs that no lesson used. You have only their logs.</source>
        <translation>Diese vier Läufe kamen in keiner Lektion vor. Sie haben nur die Logs.</translation>
    </message>
    <message>
        <source>First run: which limit was crossed?</source>
        <translation>Erster Lauf: Welches Limit wurde überschritten?</translation>
    </message>
    <message>
        <source>Start from the first failure.</source>
        <translation>Beginnen Sie beim ersten Fehler.</translation>
    </message>
    <message>
        <source>NumPy raised a MemoryError inside the Python worker. The JVM and its container were not touched.</source>
        <translation>NumPy warf im Python-Worker einen MemoryError. Die JVM und ihr Container waren nicht betroffen.</translation>
    </message>
    <message>
        <source>How many GiB did it ask for at once?</source>
        <translation>Wie viele GiB forderte es auf einmal an?</translation>
    </message>
    <message>
        <source>3.36 GiB for one array, against a limit of 3 GiB for all the executor&apos;s Python workers.</source>
        <translation>3,36 GiB für ein Array, bei einem Limit von 3 GiB für alle Python-Worker des Executors.</translation>
    </message>
    <message>
        <source>Second run: select the first failure.</source>
        <translation>Zweiter Lauf: Wählen Sie den ersten Fehler aus.</translation>
    </message>
    <message>
        <source>The task of partition 15 ran out first. The lost executors and fetch failures follow from it.</source>
        <translation>Dem Task von Partition 15 ging zuerst der Speicher aus. Die verlorenen Executors und die Fetch-Fehler folgen daraus.</translation>
    </message>
    <message>
        <source>Divide its input by the median in the histogram.</source>
        <translation>Teilen Sie seinen Input durch den Median im Histogramm.</translation>
    </message>
    <message>
        <source>23 MiB over 183 KiB is about 130.</source>
        <translation>23 MiB durch 183 KiB ergibt etwa 130.</translation>
    </message>
    <message>
        <source>Did the other tasks struggle too?</source>
        <translation>Hatten auch die anderen Tasks Mühe?</translation>
    </message>
    <message>
        <source>One site has most of the page views, and the window holds all of its rows in one task.</source>
        <translation>Auf eine Website entfallen die meisten Seitenaufrufe, und das Window hält all ihre Zeilen in einem Task.</translation>
    </message>
    <message>
        <source>Third run: why did the driver fail?</source>
        <translation>Dritter Lauf: Warum scheiterte der Driver?</translation>
    </message>
    <message>
        <source>No task failed. See what the last job was for, in the Plan tab.</source>
        <translation>Kein Task scheiterte. Sehen Sie im Tab „Plan“ nach, wozu der letzte Job diente.</translation>
    </message>
    <message>
        <source>The last job gathered a table for a broadcast, and the driver could not build it.</source>
        <translation>Der letzte Job sammelte eine Tabelle für einen Broadcast ein, und der Driver konnte sie nicht aufbauen.</translation>
    </message>
    <message>
        <source>Fourth run: which limit was crossed?</source>
        <translation>Vierter Lauf: Welches Limit wurde überschritten?</translation>
    </message>
    <message>
        <source>“GC overhead limit exceeded” is a full heap: the JVM gave up when collections freed almost nothing.</source>
        <translation>„GC overhead limit exceeded“ bedeutet einen vollen Heap: Die JVM gab auf, als die GCs fast nichts mehr freigaben.</translation>
    </message>
    <message>
        <source>In the Plan tab, compare the rows that go into each operator with those that come out.</source>
        <translation>Vergleichen Sie im Tab „Plan“, wie viele Zeilen in jeden Operator hineingehen und wie viele herauskommen.</translation>
    </message>
    <message>
        <source>Generate made 1,382,400 rows from 240, and the aggregate after it kept them all.</source>
        <translation>Generate machte aus 240 Zeilen 1.382.400, und die Aggregation danach behielt sie alle.</translation>
    </message>
    <message>
        <source>Find the first failure, name its limit, and then ask what held the memory. The order is the same for every incident.</source>
        <translation>Finden Sie den ersten Fehler, benennen Sie sein Limit, und fragen Sie dann, was den Speicher belegte. Die Reihenfolge ist bei jedem Vorfall dieselbe.</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
</context>
<context>
    <name>LedgerPainter</name>
    <message>
        <source>spills</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>%1: may fit</source>
        <translation>%1: passt evtl.</translation>
    </message>
    <message>
        <source>%1: fits</source>
        <translation>%1: passt</translation>
    </message>
    <message>
        <source>%1: too much</source>
        <translation>%1: zu viel</translation>
    </message>
    <message>
        <source>A solid bar is the least that an entry takes, and a hatched one the most. ≈ marks an inferred size, and ? an assumed one.</source>
        <translation>Ein gefüllter Balken zeigt, was ein Posten mindestens belegt, ein schraffierter, was höchstens. ≈ markiert eine abgeleitete Größe, ? eine angenommene.</translation>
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
        <translation>%1 Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more folded</source>
        <translation>
            <numerusform>%Ln weiterer eingeklappt</numerusform>
            <numerusform>%Ln weitere eingeklappt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Die Datei oder der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Der Inhalt ist leer.</translation>
    </message>
    <message>
        <source>It is protected by a password. Unpack it first.</source>
        <translation>Die Datei ist passwortgeschützt. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The file ends early. Everything after this line is missing.</source>
        <translation>Die Datei endet vorzeitig. Alles nach dieser Zeile fehlt.</translation>
    </message>
    <message>
        <source>The compressed data is damaged. Lines from about here are missing.</source>
        <translation>Die komprimierten Daten sind beschädigt. Etwa ab hier fehlen Zeilen.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged event(s) left out, the first on this line.</source>
        <translation>
            <numerusform>%n beschädigtes Event ausgelassen, in dieser Zeile.</numerusform>
            <numerusform>%n beschädigte Events ausgelassen, das erste in dieser Zeile.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last event is cut off.</source>
        <translation>Das letzte Event ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Parts of this rolling log are missing (%1), with their stages and tasks.</source>
        <translation>Teile dieses Rolling Logs fehlen (%1), samt ihren Stages und Tasks.</translation>
    </message>
    <message>
        <source>The History Server compacted this log, which drops finished jobs and their tasks.</source>
        <translation>Der History Server hat dieses Log kompaktiert; dabei entfallen fertige Jobs und ihre Tasks.</translation>
    </message>
    <message>
        <source>Spark&apos;s event queue overflowed here, so the event log lacks some events.</source>
        <translation>Sparks Event-Queue lief hier über, im Event-Log fehlen daher einige Events.</translation>
    </message>
    <message>
        <source>This line passes the limit of %1 MiB. The rest of the file was not read.</source>
        <translation>Diese Zeile überschreitet das Limit von %1 MiB. Der Rest der Datei wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The file passes the limit of %L1 lines.</source>
        <translation>Die Datei überschreitet das Limit von %L1 Zeilen.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 GiB and %2 times its size, which is the limit. Unpack it first.</source>
        <translation>Die Datei ergibt entpackt mehr als %1 GiB und das %2-Fache ihrer Größe und liegt damit über dem Limit. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>It passes the limit of %1 archives and codecs inside each other.</source>
        <translation>Die Datei überschreitet das Limit von %1 verschachtelten Archiven und Codecs.</translation>
    </message>
    <message>
        <source>This plan passes the limit of %1 levels. Deeper operators are left out.</source>
        <translation>Dieser Plan überschreitet das Limit von %1 Ebenen. Tiefere Operatoren werden ausgelassen.</translation>
    </message>
    <message>
        <source>It holds more than %L1 files, which is the limit.</source>
        <translation>Der Inhalt überschreitet das Limit von %L1 Dateien.</translation>
    </message>
    <message>
        <source>It seems to be a binary file, not a Spark log.</source>
        <translation>Das ist offenbar eine Binärdatei, kein Spark-Log.</translation>
    </message>
    <message>
        <source>It seems to be a picture or a PDF, not a Spark log. Save the log&apos;s text instead.</source>
        <translation>Das ist offenbar ein Bild oder PDF, kein Spark-Log. Speichern Sie stattdessen den Text des Logs.</translation>
    </message>
    <message>
        <source>It seems to be a web page, perhaps a sign-in page saved in place of the log.</source>
        <translation>Das ist offenbar eine Webseite, vielleicht eine statt des Logs gespeicherte Anmeldeseite.</translation>
    </message>
    <message>
        <source>It seems to be Parquet, ORC or Avro data, not a Spark log.</source>
        <translation>Das sind offenbar Parquet-, ORC- oder Avro-Daten, kein Spark-Log.</translation>
    </message>
    <message>
        <source>It is YARN&apos;s binary log store. Save the output of &quot;yarn logs -applicationId ID&quot; instead.</source>
        <translation>Das ist das binäre Log-Format von YARN. Speichern Sie stattdessen die Ausgabe von &quot;yarn logs -applicationId ID&quot;.</translation>
    </message>
    <message>
        <source>It seems to be an event log reformatted as an indented document or an array. Restore one event a line, for example with &quot;jq -c&quot;.</source>
        <translation>Das ist offenbar ein Event-Log, umformatiert als eingerücktes Dokument oder Array. Stellen Sie wieder ein Event je Zeile her, etwa mit &quot;jq -c&quot;.</translation>
    </message>
    <message>
        <source>It is text, but has no line that Spark writes.</source>
        <translation>Das ist Text, aber ohne eine Zeile, wie Spark sie schreibt.</translation>
    </message>
    <message>
        <source>This case file has format %1, from a newer Headroom. Update Headroom to open it.</source>
        <translation>Diese Falldatei hat Format %1 und stammt von einem neueren Headroom. Aktualisieren Sie Headroom, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>This case file is damaged. Ask for a new copy.</source>
        <translation>Diese Falldatei ist beschädigt. Bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>Headroom reads Spark&apos;s event log (in spark.eventLog.dir, or Download on the History Server) and the driver&apos;s and executors&apos; logs (stderr, &quot;yarn logs&quot;, &quot;kubectl logs&quot;).</source>
        <translation>Headroom liest Sparks Event-Log (in spark.eventLog.dir oder über Download im History Server) und die Logs von Driver und Executors (stderr, &quot;yarn logs&quot;, &quot;kubectl logs&quot;).</translation>
    </message>
    <message>
        <source>the temporary folder cannot be written</source>
        <translation>der temporäre Ordner ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>its name is not valid UTF-8</source>
        <translation>der Name ist kein gültiges UTF-8</translation>
    </message>
    <message>
        <source>Its lines have been joined, so failures may be missed or misread. Use the original file, or copy it again with its line breaks.</source>
        <translation>Die Zeilen wurden zusammengefügt, sodass Fehler übersehen oder falsch gelesen werden können. Verwenden Sie die Originaldatei, oder kopieren Sie sie erneut mit Zeilenumbrüchen.</translation>
    </message>
    <message>
        <source>Its lines have been wrapped at a fixed width, so failures may be missed or misread. Use the original file, or redirect the output to one.</source>
        <translation>Die Zeilen wurden auf feste Breite umbrochen, sodass Fehler übersehen oder falsch gelesen werden können. Verwenden Sie die Originaldatei, oder leiten Sie die Ausgabe in eine Datei um.</translation>
    </message>
    <message>
        <source>It seems to be a JSON export that is cut off or damaged, so failures may be missed or misread. Export it again.</source>
        <translation>Dies scheint ein abgeschnittener oder beschädigter JSON-Export zu sein, sodass Fehler übersehen oder falsch gelesen werden können. Exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>It was left out as unrelated: no id, and no host and time, ties it to a run in the other logs. Open it alone to see what it says.</source>
        <translation>Die Datei wurde ausgelassen: Weder eine ID noch Host und Zeit verbinden sie mit einem Lauf in den anderen Logs. Öffnen Sie sie einzeln, um ihren Inhalt zu sehen.</translation>
    </message>
    <message>
        <source>Kills of other programs, on other hosts or at other times were left out, the first on this line.</source>
        <translation>Kills anderer Programme, auf anderen Hosts oder zu anderen Zeiten wurden ausgelassen, der erste in dieser Zeile.</translation>
    </message>
    <message>
        <source>It is a link to a folder, and was not followed. Open it too if it holds logs.</source>
        <translation>Dies ist ein Link auf einen Ordner und wurde nicht verfolgt. Öffnen Sie ihn zusätzlich, falls er Logs enthält.</translation>
    </message>
    <message>
        <source>Headroom ran out of memory or threads while reading it. Close other programs, or open fewer files at once.</source>
        <translation>Beim Lesen gingen Headroom der Speicher oder die Threads aus. Schließen Sie andere Programme, oder öffnen Sie weniger Dateien auf einmal.</translation>
    </message>
</context>
<context>
    <name>RunTables</name>
    <message>
        <source>Failure</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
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
        <translation>Host</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>These logs report no failure.</source>
        <translation>Diese Logs melden keinen Fehler.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The logs name no task in the selected stage or time range.</source>
        <translation>Die Logs nennen keinen Task in der gewählten Stage oder im gewählten Zeitraum.</translation>
    </message>
    <message>
        <source>A failed task under-reports: its figures are lower bounds.</source>
        <translation>Ein gescheiterter Task meldet zu wenig: Seine Werte sind Untergrenzen.</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Peak heap</source>
        <translation>Heap-Spitze</translation>
    </message>
    <message>
        <source>JVM RSS</source>
        <translation>JVM-RSS</translation>
    </message>
    <message>
        <source>Python RSS</source>
        <translation>Python-RSS</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>These logs name no executor.</source>
        <translation>Diese Logs nennen keinen Executor.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>Im Speicher</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Auf Platte</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source> (unpersisted)</source>
        <translation> (freigegeben)</translation>
    </message>
    <message>
        <source>These logs show no cached data.</source>
        <translation>Diese Logs zeigen keine gecachten Daten.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Without effect. %1</source>
        <translation>Ohne Wirkung. %1</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Set for this stage</source>
        <translation>Für diese Stage gesetzt</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Gesetzt</translation>
    </message>
    <message>
        <source>Seen in the log</source>
        <translation>Laut Log</translation>
    </message>
    <message>
        <source>The settings are in the event log.</source>
        <translation>Die Einstellungen stehen im Event-Log.</translation>
    </message>
    <message>
        <source>Spark&apos;s pool</source>
        <translation>Sparks Pool</translation>
    </message>
    <message>
        <source>Peak execution</source>
        <translation>Exec.-Spitze</translation>
    </message>
    <message>
        <source>Peak storage</source>
        <translation>Storage-Spitze</translation>
    </message>
    <message>
        <source>Peak off-heap</source>
        <translation>Off-Heap-Spitze</translation>
    </message>
    <message>
        <source>Direct buffers</source>
        <translation>Direct Buffer</translation>
    </message>
    <message>
        <source>Mapped files</source>
        <translation>Gemappte Dateien</translation>
    </message>
    <message>
        <source>Classes and code</source>
        <translation>Klassen und Code</translation>
    </message>
    <message>
        <source>GC time</source>
        <translation>GC-Zeit</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Input</translation>
    </message>
    <message>
        <source>Shuffle read</source>
        <translation>Shuffle-Read</translation>
    </message>
    <message>
        <source>Shuffle write</source>
        <translation>Shuffle-Write</translation>
    </message>
    <message>
        <source>Off-heap execution</source>
        <translation>Off-Heap-Execution</translation>
    </message>
    <message>
        <source>Off-heap storage</source>
        <translation>Off-Heap-Storage</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message numerus="yes">
        <source>%Ln stage(s) in sight</source>
        <translation>
            <numerusform>%Ln Stage sichtbar</numerusform>
            <numerusform>%Ln Stages sichtbar</numerusform>
        </translation>
    </message>
    <message>
        <source>retry %1</source>
        <translation>Retry %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>other tasks</source>
        <translation>andere Tasks</translation>
    </message>
    <message>
        <source>— heap, peak %1</source>
        <translation>— Heap, max. %1</translation>
    </message>
    <message>
        <source>-- resident, peak %1</source>
        <translation>-- resident, Spitze %1</translation>
    </message>
</context>
<context>
    <name>headroom::BatchChart</name>
    <message>
        <source>Batches</source>
        <translation>Batches</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>max. %1</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>Batch %1</translation>
    </message>
</context>
<context>
    <name>headroom::Chart</name>
    <message>
        <source>Copy chart</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Save chart as PNG or SVG…</source>
        <translation>Diagramm als PNG oder SVG speichern…</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>%1 wurde nicht gespeichert: %2</translation>
    </message>
</context>
<context>
    <name>headroom::ChecklistView</name>
    <message>
        <source>Fix checklist</source>
        <translation>Fix-Checkliste</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>General advice, which logs cannot check: %1</source>
        <translation>Allgemeiner Rat, anhand der Logs nicht prüfbar: %1</translation>
    </message>
    <message>
        <source>Hide reasoning</source>
        <translation>Gründe ausblenden</translation>
    </message>
    <message>
        <source>Show reasoning</source>
        <translation>Gründe zeigen</translation>
    </message>
    <message>
        <source>Next fix</source>
        <translation>Nächster Fix</translation>
    </message>
    <message>
        <source>Copy fix</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Als Text</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Probiert</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>headroom::CodeBox</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>headroom::CompareView</name>
    <message>
        <source>Before: </source>
        <translation>Vorher: </translation>
    </message>
    <message>
        <source>After: </source>
        <translation>Nachher: </translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>Zurück zum Lauf</translation>
    </message>
    <message>
        <source>stage %1, %2</source>
        <translation>Stage %1, %2</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>These logs show no stage.</source>
        <translation>Diese Logs zeigen keine Stage.</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Matched stages</source>
        <translation>Zugeordnete Stages</translation>
    </message>
</context>
<context>
    <name>headroom::ConclusionDialog</name>
    <message>
        <source>not decided</source>
        <translation>nicht entschieden</translation>
    </message>
    <message>
        <source>Our conclusion</source>
        <translation>Unser Fazit</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>What happened and why, in a sentence</source>
        <translation>Was geschah und warum, in einem Satz</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Maßnahme</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Headroom&apos;s evidence</source>
        <translation>Headrooms Belege</translation>
    </message>
    <message>
        <source>Headroom knows no fix for this.</source>
        <translation>Headroom kennt dafür keinen Fix.</translation>
    </message>
    <message>
        <source>What would help</source>
        <translation>Was helfen würde</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>What held the memory</source>
        <translation>Was den Speicher belegte</translation>
    </message>
</context>
<context>
    <name>headroom::DetailsView</name>
    <message>
        <source>Log and tables</source>
        <translation>Log und Tabellen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>Executors</source>
        <translation>Executors</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Konfig.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stages</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>headroom::FailurePane</name>
    <message>
        <source>Failure</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>In the log</source>
        <translation>Im Log</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Stack frames</source>
        <translation>Stack-Frames</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln</source>
        <comment>failures</comment>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>Alle %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>These logs report no failure.</source>
        <translation>Diese Logs melden keinen Fehler.</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Ihr Code</translation>
    </message>
    <message>
        <source>Other code</source>
        <translation>Anderer Code</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln Frame</numerusform>
            <numerusform>%Ln Frames</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrapped in</source>
        <translation>Verpackt in</translation>
    </message>
    <message>
        <source>Follows from</source>
        <translation>Folgt aus</translation>
    </message>
    <message>
        <source>Led to</source>
        <translation>Führte zu</translation>
    </message>
    <message>
        <source>Other attempts</source>
        <translation>Andere Versuche</translation>
    </message>
</context>
<context>
    <name>headroom::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>Im Glossar suchen</translation>
    </message>
    <message>
        <source>Wrong advice: %1</source>
        <translation>Falscher Rat: %1</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>headroom::Header</name>
    <message>
        <source>All runs</source>
        <translation>Alle Läufe</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>&amp;Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;pasted text</source>
        <translation>Ein&amp;gefügten Text öffnen</translation>
    </message>
    <message>
        <source>&amp;Add files to this run…</source>
        <translation>Dateien zu diesem Lauf &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Samples and recent files</source>
        <translation>Bei&amp;spiele und letzte Dateien</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>With a rerun or the last good run: &amp;files…</source>
        <translation>Mit Folgelauf oder letztem guten Lauf: &amp;Dateien…</translation>
    </message>
    <message>
        <source>With a rerun or the last good run: f&amp;older…</source>
        <translation>Mit Folgelauf oder letztem guten Lauf: &amp;Ordner…</translation>
    </message>
    <message>
        <source>&amp;Show the comparison again</source>
        <translation>&amp;Vergleich erneut zeigen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Copy &amp;summary</source>
        <translation>&amp;Zusammenfassung kopieren</translation>
    </message>
    <message>
        <source>The summary is on the clipboard.</source>
        <translation>Die Zusammenfassung liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;HTML report…</source>
        <translation>&amp;HTML-Bericht…</translation>
    </message>
    <message>
        <source>&amp;PDF report…</source>
        <translation>&amp;PDF-Bericht…</translation>
    </message>
    <message>
        <source>&amp;Markdown report…</source>
        <translation>&amp;Markdown-Bericht…</translation>
    </message>
    <message>
        <source>&amp;Case file…</source>
        <translation>&amp;Falldatei…</translation>
    </message>
    <message>
        <source>Replace hosts, users and paths with &amp;aliases</source>
        <translation>Hosts, Benutzer und Pfade durch &amp;Aliasse ersetzen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>&amp;First failure</source>
        <translation>&amp;Erster Fehler</translation>
    </message>
    <message>
        <source>Next &amp;memory error</source>
        <translation>Nächster S&amp;peicherfehler</translation>
    </message>
    <message>
        <source>Previous memory error</source>
        <translation>Voriger Speicherfehler</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;Next match</source>
        <translation>&amp;Nächster Treffer</translation>
    </message>
    <message>
        <source>&amp;Previous match</source>
        <translation>Voriger &amp;Treffer</translation>
    </message>
    <message>
        <source>&amp;Add a note or bookmark</source>
        <translation>Notiz oder &amp;Lesezeichen hinzufügen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Vorführen</translation>
    </message>
    <message>
        <source>&amp;Maximise</source>
        <translation>&amp;Maximieren</translation>
    </message>
    <message>
        <source>Stage timeline</source>
        <translation>Stage-Zeitleiste</translation>
    </message>
    <message>
        <source>Task histogram</source>
        <translation>Task-Histogramm</translation>
    </message>
    <message>
        <source>Container memory</source>
        <translation>Container-Speicher</translation>
    </message>
    <message>
        <source>Log and tables</source>
        <translation>Log und Tabellen</translation>
    </message>
    <message>
        <source>Fix checklist</source>
        <translation>Fix-Checkliste</translation>
    </message>
    <message>
        <source>Show &amp;all views</source>
        <translation>&amp;Alle Ansichten zeigen</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Normal text</source>
        <translation>&amp;Normale Schrift</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Practise on this run</source>
        <translation>An &amp;diesem Lauf üben</translation>
    </message>
    <message>
        <source>&amp;Memory playground</source>
        <translation>&amp;Speicherlabor</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>&amp;About Headroom</source>
        <translation>Über &amp;Headroom</translation>
    </message>
    <message>
        <source>Headroom %1, a workbench for Apache Spark out-of-memory failures.

Free software under the GPL, version 3 or later.</source>
        <translation>Headroom %1, eine Workbench für Out-of-Memory-Fehler in Apache Spark.

Freie Software unter der GPL, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>Make a &amp;lesson from this run…</source>
        <translation>Le&amp;ktion aus diesem Lauf erstellen…</translation>
    </message>
    <message>
        <source>Our &amp;conclusion…</source>
        <translation>&amp;Unser Fazit…</translation>
    </message>
    <message>
        <source>Add this view as a s&amp;cene…</source>
        <translation>Diese Ansicht als Sz&amp;ene hinzufügen…</translation>
    </message>
    <message>
        <source>Bring &amp;dropped scenes back</source>
        <translation>Entfernte Szenen z&amp;urückholen</translation>
    </message>
</context>
<context>
    <name>headroom::HistogramChart</name>
    <message>
        <source>Task histogram</source>
        <translation>Task-Histogramm</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>Median %1</translation>
    </message>
    <message numerus="yes">
        <source>partition %1, failed %n time(s)</source>
        <translation>
            <numerusform>Partition %1, %n-mal gescheitert</numerusform>
            <numerusform>Partition %1, %n-mal gescheitert</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 the median</source>
        <translation>%1, %2 Median</translation>
    </message>
    <message>
        <source>inferred from shuffle totals</source>
        <translation>aus Shuffle-Summen abgeleitet</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln fertig</numerusform>
            <numerusform>%Ln fertig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln gescheitert</numerusform>
            <numerusform>%Ln gescheitert</numerusform>
        </translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>max. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s), from %1 to %2</source>
        <translation>
            <numerusform>%Ln Task, von %1 bis %2</numerusform>
            <numerusform>%Ln Tasks, von %1 bis %2</numerusform>
        </translation>
    </message>
    <message>
        <source>idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>skewed</source>
        <translation>mit Skew</translation>
    </message>
    <message numerus="yes">
        <source>%Ln read no record</source>
        <translation>
            <numerusform>%Ln las keinen Record</numerusform>
            <numerusform>%Ln lasen keinen Record</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) read no record, and do not count in the median.</source>
        <translation>
            <numerusform>%Ln Task las keinen Record und zählt nicht zum Median.</numerusform>
            <numerusform>%Ln Tasks lasen keinen Record und zählen nicht zum Median.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::HistogramView</name>
    <message>
        <source>Task input</source>
        <translation>Task-Input</translation>
    </message>
    <message>
        <source>log</source>
        <comment>logarithmic scale</comment>
        <translation>log</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Logarithmische Skala</translation>
    </message>
    <message>
        <source>These logs show no stage. The event log would fill this view with each task&apos;s input.</source>
        <translation>Diese Logs zeigen keine Stage. Mit dem Event-Log stünde hier der Input jedes Tasks.</translation>
    </message>
    <message>
        <source>Task input, stage %1</source>
        <translation>Task-Input, Stage %1</translation>
    </message>
    <message>
        <source>No task of this stage finished, and the others did not report this metric.</source>
        <translation>Kein Task dieser Stage wurde fertig, und die übrigen meldeten diese Metrik nicht.</translation>
    </message>
    <message>
        <source>Text logs do not show this for the stage&apos;s tasks. The event log would.</source>
        <translation>Text-Logs zeigen das für die Tasks der Stage nicht, das Event-Log schon.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>%1, stage %2</source>
        <translation>%1, Stage %2</translation>
    </message>
</context>
<context>
    <name>headroom::HistoryChart</name>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>d. MMM HH:mm</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>benötigt</translation>
    </message>
    <message>
        <source>enough</source>
        <translation>genug</translation>
    </message>
    <message>
        <source>heap</source>
        <translation>Heap</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>Speicherfehler</translation>
    </message>
    <message>
        <source>other failure</source>
        <translation>anderer Fehler</translation>
    </message>
    <message>
        <source>Heap: %1. Needed: %2. Enough: %3.</source>
        <translation>Heap: %1. Benötigt: %2. Genug: %3.</translation>
    </message>
</context>
<context>
    <name>headroom::HistoryPage</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Which jobs</source>
        <translation>Welche Jobs</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>all jobs</source>
        <translation>alle Jobs</translation>
    </message>
    <message>
        <source>at risk</source>
        <translation>gefährdet</translation>
    </message>
    <message>
        <source>with memory to save</source>
        <translation>mit Sparpotenzial</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>List all runs</source>
        <translation>Alle Läufe auflisten</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln Job</numerusform>
            <numerusform>%Ln Jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Ran out</source>
        <translation>Lief voll</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>executors</source>
        <translation>Executors</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Heap</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>Genug</translation>
    </message>
    <message>
        <source>Could save</source>
        <translation>Einsparbar</translation>
    </message>
    <message>
        <source>Will run out</source>
        <translation>Wird volllaufen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>No job is at risk.</source>
        <translation>Kein Job ist gefährdet.</translation>
    </message>
    <message>
        <source>No job&apos;s logs show memory to save.</source>
        <translation>Bei keinem Job zeigen die Logs einsparbaren Speicher.</translation>
    </message>
</context>
<context>
    <name>headroom::JobPane</name>
    <message>
        <source>What the chart shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Compare with the run before</source>
        <translation>Mit dem vorigen Lauf vergleichen</translation>
    </message>
    <message>
        <source>Compare with the last good run</source>
        <translation>Mit dem letzten guten Lauf vergleichen</translation>
    </message>
    <message>
        <source>executor heap</source>
        <translation>Executor-Heap</translation>
    </message>
    <message>
        <source>driver heap</source>
        <translation>Driver-Heap</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Input</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Open this run</source>
        <translation>Diesen Lauf öffnen</translation>
    </message>
    <message>
        <source>History: %1</source>
        <translation>Historie: %1</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Input</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Heap</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>Genug</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>This is the first run.</source>
        <translation>Dies ist der erste Lauf.</translation>
    </message>
    <message>
        <source>The logs show no change since the run before.</source>
        <translation>Die Logs zeigen keine Änderung seit dem vorigen Lauf.</translation>
    </message>
</context>
<context>
    <name>headroom::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Memory playground</source>
        <translation>Speicherlabor</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Each lesson is a real Spark run with its verdict hidden. Your first tries count.</source>
        <translation>Jede Lektion ist ein echter Spark-Lauf mit verdeckter Diagnose. Es zählt jeweils Ihr erster Versuch.</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>%1 von %2 im ersten Versuch richtig</translation>
    </message>
</context>
<context>
    <name>headroom::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>The job&apos;s code</source>
        <translation>Code des Jobs</translation>
    </message>
    <message>
        <source>Compare with the real rerun</source>
        <translation>Mit echtem Folgelauf vergleichen</translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>Zurück zum Lauf</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>Weitere Lektionen</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>%1 von %2 im ersten Versuch richtig</translation>
    </message>
    <message>
        <source>To revisit</source>
        <translation>Zum Wiederholen</translation>
    </message>
</context>
<context>
    <name>headroom::LineDialog</name>
    <message>
        <source>Raw text</source>
        <translation>Rohtext</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
</context>
<context>
    <name>headroom::LogArea</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message numerus="yes">
        <source>%n more frame(s)</source>
        <translation>
            <numerusform>%n weiterer Frame</numerusform>
            <numerusform>%n weitere Frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::LogPane</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Next memory error</source>
        <translation>Nächster Speicherfehler</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Warnungen und Fehler</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>Nur Fehler</translation>
    </message>
    <message>
        <source>Fold stack traces</source>
        <translation>Stacktraces einklappen</translation>
    </message>
    <message>
        <source>Search this file</source>
        <translation>In dieser Datei suchen</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>Regex</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Not a valid expression</source>
        <translation>Ungültiger Ausdruck</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>roh</translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation>Rohtext</translation>
    </message>
</context>
<context>
    <name>headroom::MainWindow</name>
    <message>
        <source>Open logs</source>
        <translation>Logs öffnen</translation>
    </message>
    <message>
        <source>Open a folder of logs</source>
        <translation>Ordner mit Logs öffnen</translation>
    </message>
    <message>
        <source>Add logs to this run</source>
        <translation>Logs zu diesem Lauf hinzufügen</translation>
    </message>
    <message>
        <source>Choose the rerun, or the last good run</source>
        <translation>Folgelauf oder letzten guten Lauf wählen</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>eingefügter Text</translation>
    </message>
    <message>
        <source>There is no file or text to open.</source>
        <translation>Es gibt keine Datei und keinen Text zum Öffnen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>%1 wurde nicht gespeichert: %2</translation>
    </message>
    <message>
        <source>Some notes could not be saved. Close anyway?</source>
        <translation>Einige Notizen konnten nicht gespeichert werden. Trotzdem schließen?</translation>
    </message>
    <message>
        <source>Saved %1, with only the quoted lines of %2, which was deleted or replaced.</source>
        <translation>%1 gespeichert, aber nur mit den zitierten Zeilen von %2, da diese Datei gelöscht oder ersetzt wurde.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>headroom::MemoryChart</name>
    <message>
        <source>Container memory</source>
        <translation>Container-Speicher</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Execution</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>User</source>
        <translation>User</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Off-heap</source>
        <translation>Off-Heap</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>container limit %1 crossed</source>
        <translation>Container-Limit %1 gerissen</translation>
    </message>
    <message>
        <source>container limit %1</source>
        <translation>Container-Limit %1</translation>
    </message>
    <message>
        <source>container %1, not enforced by Spark</source>
        <translation>Container %1, nicht von Spark erzwungen</translation>
    </message>
    <message>
        <source>heap %1 ran out</source>
        <translation>Heap %1 lief voll</translation>
    </message>
    <message>
        <source>heap %1</source>
        <translation>Heap %1</translation>
    </message>
    <message>
        <source>Peak heap</source>
        <translation>Heap-Spitze</translation>
    </message>
    <message>
        <source>Python RSS</source>
        <translation>Python-RSS</translation>
    </message>
    <message>
        <source>JVM RSS</source>
        <translation>JVM-RSS</translation>
    </message>
    <message>
        <source>Peak storage</source>
        <translation>Storage-Spitze</translation>
    </message>
    <message>
        <source>Peak execution</source>
        <translation>Exec.-Spitze</translation>
    </message>
    <message>
        <source>Peak off-heap</source>
        <translation>Off-Heap-Spitze</translation>
    </message>
    <message>
        <source>To measure it, set spark.eventLog.logStageExecutorMetrics and spark.executor.processTreeMetrics.enabled to true.</source>
        <translation>Setzen Sie zum Messen spark.eventLog.logStageExecutorMetrics und spark.executor.processTreeMetrics.enabled auf true.</translation>
    </message>
    <message>
        <source>Collected rows and broadcast tables live on this heap.</source>
        <translation>Collect-Ergebnisse und Broadcasts liegen auf diesem Heap.</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) at once: each gets up to %1 of execution memory</source>
        <translation>
            <numerusform>%n Task zugleich: bis zu %1 Execution-Speicher</numerusform>
            <numerusform>%n Tasks zugleich: je bis zu %1 Execution-Speicher</numerusform>
        </translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Konfiguriert</translation>
    </message>
</context>
<context>
    <name>headroom::MemoryView</name>
    <message>
        <source>Container memory</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was, wenn…</translation>
    </message>
    <message>
        <source>Peaks in stage %1</source>
        <translation>Spitzen in Stage %1</translation>
    </message>
    <message>
        <source>Peaks of the run</source>
        <translation>Spitzen des Laufs</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Konfiguriert</translation>
    </message>
    <message>
        <source>The container&apos;s limit was %1, but these logs do not show the heap inside it. The event log would.</source>
        <translation>Das Container-Limit betrug %1, doch den Heap darin zeigen diese Logs nicht. Er steht im Event-Log.</translation>
    </message>
    <message>
        <source>These logs do not show this process&apos;s sizes. The event log, or the start of the driver&apos;s log, would.</source>
        <translation>Diese Logs zeigen die Größen dieses Prozesses nicht. Sie stehen im Event-Log oder am Anfang des Driver-Logs.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was, wenn</translation>
    </message>
    <message>
        <source>ledger</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>peaks</source>
        <translation>Spitzen</translation>
    </message>
    <message>
        <source>Below the container</source>
        <translation>Unter dem Container</translation>
    </message>
</context>
<context>
    <name>headroom::NoteEditor</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Saved as you type</source>
        <translation>Wird beim Tippen gespeichert</translation>
    </message>
</context>
<context>
    <name>headroom::NoteStore</name>
    <message>
        <source>Your latest notes are not saved: %1. They stay in this window, and the next change tries again.</source>
        <translation>Ihre neuesten Notizen sind nicht gespeichert: %1. Sie bleiben in diesem Fenster; bei der nächsten Änderung folgt ein neuer Versuch.</translation>
    </message>
    <message>
        <source>%1 cannot be written</source>
        <translation>%1 ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer Headroom, and was left as it is</source>
        <translation>%1 ist beschädigt oder stammt von einem neueren Headroom und blieb unverändert</translation>
    </message>
    <message>
        <source>This run&apos;s notes cannot be shown: %1.</source>
        <translation>Die Notizen dieses Laufs können nicht angezeigt werden: %1.</translation>
    </message>
</context>
<context>
    <name>headroom::NotesPane</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Probiert</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>No notes yet. Select a task, a line or a time range, then add one.</source>
        <translation>Noch keine Notizen. Wählen Sie einen Task, eine Zeile oder einen Zeitraum, und legen Sie dann eine an.</translation>
    </message>
</context>
<context>
    <name>headroom::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere Meldung.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s), in the Notes tab</source>
        <translation>
            <numerusform>%Ln Notiz, im Tab „Notizen“</numerusform>
            <numerusform>%Ln Notizen, im Tab „Notizen“</numerusform>
        </translation>
    </message>
    <message>
        <source>a conclusion</source>
        <translation>ein Fazit</translation>
    </message>
    <message>
        <source>a comparison, under Compare</source>
        <translation>einen Vergleich, unter „Vergleich“</translation>
    </message>
    <message>
        <source>This case file brings: %1.</source>
        <translation>Diese Falldatei enthält: %1.</translation>
    </message>
</context>
<context>
    <name>headroom::OverTimeChart</name>
    <message>
        <source>Memory over time</source>
        <translation>Speicherverlauf</translation>
    </message>
    <message>
        <source>heap %1</source>
        <translation>Heap %1</translation>
    </message>
    <message>
        <source>container %1</source>
        <translation>Container %1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>Spitze %1</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>Speicherfehler</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 um %3</translation>
    </message>
</context>
<context>
    <name>headroom::OverTimePane</name>
    <message>
        <source>Memory over time</source>
        <translation>Speicherverlauf</translation>
    </message>
    <message>
        <source>These logs did not measure this process&apos;s memory. A GC log (-Xlog:gc) would, or from Spark 3 the settings spark.eventLog.logStageExecutorMetrics and spark.executor.metrics.pollingInterval.</source>
        <translation>Diese Logs enthalten keine Speichermessung für diesen Prozess. Die liefert ein GC-Log (-Xlog:gc) oder, ab Spark 3, das Setzen von spark.eventLog.logStageExecutorMetrics und spark.executor.metrics.pollingInterval.</translation>
    </message>
</context>
<context>
    <name>headroom::Phrase</name>
    <message>
        <source>Answered</source>
        <translation>Geklärt</translation>
    </message>
    <message>
        <source>Applies</source>
        <translation>Trifft zu</translation>
    </message>
    <message>
        <source>Last resort</source>
        <translation>Notlösung</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Scheidet aus</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Which process ran out?</source>
        <translation>Welchen Prozess traf es?</translation>
    </message>
    <message>
        <source>None did.</source>
        <translation>Keinen.</translation>
    </message>
    <message>
        <source>The driver.</source>
        <translation>Den Driver.</translation>
    </message>
    <message>
        <source>A Python worker, beside an executor&apos;s JVM.</source>
        <translation>Einen Python-Worker neben der JVM eines Executors.</translation>
    </message>
    <message>
        <source>A task. In local mode it runs in the driver&apos;s JVM.</source>
        <translation>Einen Task. Im lokalen Modus läuft er in der JVM des Drivers.</translation>
    </message>
    <message>
        <source>Executor %1. The driver only reported it.</source>
        <translation>Executor %1. Der Driver hat es nur gemeldet.</translation>
    </message>
    <message>
        <source>An executor. The driver only reported it.</source>
        <translation>Einen Executor. Der Driver hat es nur gemeldet.</translation>
    </message>
    <message>
        <source>Which limit did it cross?</source>
        <translation>Welches Limit war erreicht?</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keines.</translation>
    </message>
    <message>
        <source>The task&apos;s share of execution memory.</source>
        <translation>Der Anteil des Tasks am Execution-Speicher.</translation>
    </message>
    <message>
        <source>The JVM&apos;s heap, not the container.</source>
        <translation>Der Heap der JVM, nicht der Container.</translation>
    </message>
    <message>
        <source>The container, not the JVM&apos;s heap.</source>
        <translation>Der Container, nicht der Heap der JVM.</translation>
    </message>
    <message>
        <source>Not the heap: %1.</source>
        <translation>Nicht der Heap: %1.</translation>
    </message>
    <message>
        <source>Which settings were in force?</source>
        <translation>Welche Einstellungen galten?</translation>
    </message>
    <message>
        <source>The settings are in the event log.</source>
        <translation>Die Einstellungen stehen im Event-Log.</translation>
    </message>
    <message numerus="yes">
        <source>%1 heap, %n task(s) at once.</source>
        <translation>
            <numerusform>%1 Heap, %n Task zugleich.</numerusform>
            <numerusform>%1 Heap, %n Tasks zugleich.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 heap.</source>
        <translation>%1 Heap.</translation>
    </message>
    <message>
        <source>%1 = %2, set by the job&apos;s code</source>
        <translation>%1 = %2, vom Code des Jobs gesetzt</translation>
    </message>
    <message>
        <source>%1 = %2, set</source>
        <translation>%1 = %2, gesetzt</translation>
    </message>
    <message>
        <source>%1 = %2, the default</source>
        <translation>%1 = %2, Standard</translation>
    </message>
    <message>
        <source>%1 had no effect.</source>
        <translation>%1 hatte keine Wirkung.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a cause, and what speaks for or against it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The evidence points more to another cause.</source>
        <translation>Die Belege sprechen eher für eine andere Ursache.</translation>
    </message>
    <message>
        <source>The first two steps must be answered first.</source>
        <translation>Zuerst müssen die ersten beiden Schritte geklärt sein.</translation>
    </message>
    <message>
        <source>No memory failure.</source>
        <translation>Kein Speicherfehler.</translation>
    </message>
    <message>
        <source>spark.driver.maxResultSize is 0, which removes the driver&apos;s guard.</source>
        <translation>spark.driver.maxResultSize ist 0, damit entfällt der Schutz des Drivers.</translation>
    </message>
    <message numerus="yes">
        <source>%n cached dataset(s) served only one job.</source>
        <translation>
            <numerusform>%n gecachtes Dataset diente nur einem Job.</numerusform>
            <numerusform>%n gecachte Datasets dienten nur einem Job.</numerusform>
        </translation>
    </message>
    <message>
        <source>This RDD job uses Java serialisation; Kryo makes its shuffles and serialised caches smaller.</source>
        <translation>Dieser RDD-Job nutzt Java-Serialisierung; Kryo verkleinert seine Shuffles und serialisierten Caches.</translation>
    </message>
    <message>
        <source>No executor&apos;s heap ran out.</source>
        <translation>Bei keinem Executor lief der Heap voll.</translation>
    </message>
    <message>
        <source>Less data per task</source>
        <translation>Weniger Daten je Task</translation>
    </message>
    <message>
        <source>No task ran out.</source>
        <translation>Keinem Task ging der Speicher aus.</translation>
    </message>
    <message>
        <source>Filter rows and select columns early, aggregate before joins, and read columnar formats.</source>
        <translation>Filtern Sie Zeilen und wählen Sie Spalten früh aus, aggregieren Sie vor Joins, und lesen Sie Spaltenformate.</translation>
    </message>
    <message>
        <source>Overhead and Python</source>
        <translation>Overhead und Python</translation>
    </message>
    <message>
        <source>No container was killed.</source>
        <translation>Kein Container wurde gekillt.</translation>
    </message>
    <message>
        <source>Built-in functions run in the JVM, and need no Python worker.</source>
        <translation>Eingebaute Funktionen laufen in der JVM und brauchen keinen Python-Worker.</translation>
    </message>
    <message>
        <source>Data sent to the driver</source>
        <translation>Daten an den Driver</translation>
    </message>
    <message>
        <source>The driver did not run out.</source>
        <translation>Dem Driver ging der Speicher nicht aus.</translation>
    </message>
    <message>
        <source>Keep accumulators bounded, and checkpoint long lineages.</source>
        <translation>Begrenzen Sie Akkumulatoren, und kürzen Sie lange Lineages mit Checkpoints.</translation>
    </message>
    <message>
        <source>Caching and heavy operators</source>
        <translation>Caching und teure Operatoren</translation>
    </message>
    <message>
        <source>Cache only what is read twice, and unpersist it after its last use.</source>
        <translation>Cachen Sie nur, was zweimal gelesen wird, und geben Sie es nach der letzten Nutzung mit unpersist frei.</translation>
    </message>
    <message>
        <source>Executor cores and heap</source>
        <translation>Executor-Kerne und Heap</translation>
    </message>
    <message>
        <source>Four or five cores to a heap is usual, and several medium executors collect garbage faster than one huge one.</source>
        <translation>Üblich sind vier oder fünf Kerne je Heap, und bei mehreren mittleren Executors läuft die Garbage Collection schneller als bei einem riesigen.</translation>
    </message>
    <message>
        <source>Memory fractions</source>
        <translation>Speicheranteile</translation>
    </message>
    <message>
        <source>Nothing shows an imbalance between execution and storage.</source>
        <translation>Nichts deutet auf ein Ungleichgewicht zwischen Execution und Storage.</translation>
    </message>
    <message>
        <source>Rerun with one change</source>
        <translation>Folgelauf mit einer Änderung</translation>
    </message>
    <message>
        <source>Drop the new log here to compare.</source>
        <translation>Ziehen Sie das neue Log zum Vergleich hierher.</translation>
    </message>
    <message>
        <source>Change one thing, and try it first on a slice that still fails. With several changes you cannot know which one helped.</source>
        <translation>Ändern Sie nur eine Sache, und probieren Sie sie zuerst an einem Ausschnitt, der noch scheitert. Bei mehreren Änderungen wissen Sie nicht, welche geholfen hat.</translation>
    </message>
    <message>
        <source>Both runs succeeded with no memory failure</source>
        <translation>Beide Läufe waren erfolgreich, ohne Speicherfehler</translation>
    </message>
    <message>
        <source>Cured: the rerun succeeded with no memory failure</source>
        <translation>Behoben: Der Folgelauf war erfolgreich, ohne Speicherfehler</translation>
    </message>
    <message>
        <source>The later logs cannot tell how that run ended</source>
        <translation>Die späteren Logs lassen offen, wie dieser Lauf endete</translation>
    </message>
    <message>
        <source>The same failure again. %1</source>
        <translation>Wieder derselbe Fehler. %1</translation>
    </message>
    <message>
        <source>The earlier run succeeded. %1</source>
        <translation>Der frühere Lauf war erfolgreich. %1</translation>
    </message>
    <message>
        <source>A different failure. %1</source>
        <translation>Ein anderer Fehler. %1</translation>
    </message>
    <message>
        <source>Stage %1 reads %2 instead of %3.</source>
        <translation>Stage %1 liest %2 statt %3.</translation>
    </message>
    <message>
        <source>New skew in stage %1: the largest task reads %2 the median, up from %3.</source>
        <translation>Neuer Skew in Stage %1: Der größte Task liest %2 so viel wie der Median, zuvor %3.</translation>
    </message>
    <message>
        <source>Less skew in stage %1: the largest task reads %2 the median, down from %3.</source>
        <translation>Weniger Skew in Stage %1: Der größte Task liest %2 so viel wie der Median, zuvor %3.</translation>
    </message>
    <message>
        <source>Stage %1 has %2 tasks instead of %3.</source>
        <translation>Stage %1 hat %2 Tasks statt %3.</translation>
    </message>
    <message>
        <source>The join on %1 changed from %2 to %3.</source>
        <translation>Der Join über %1 wechselte von %2 zu %3.</translation>
    </message>
    <message>
        <source>%1 settings changed at once, so the logs cannot say which one mattered.</source>
        <translation>%1 Einstellungen wurden zugleich geändert; die Logs zeigen daher nicht, auf welche es ankam.</translation>
    </message>
    <message>
        <source>That is weaker evidence.</source>
        <translation>Das ist ein schwächerer Beleg.</translation>
    </message>
    <message>
        <source>More heap</source>
        <translation>Mehr Heap</translation>
    </message>
    <message>
        <source>With off-heap memory on, sorts and hash tables use it alone, and never the heap.</source>
        <translation>Ist Off-Heap-Speicher aktiv, nutzen Sortierungen und Hashtabellen nur ihn und nie den Heap.</translation>
    </message>
    <message>
        <source>More overhead</source>
        <translation>Mehr Overhead</translation>
    </message>
    <message>
        <source>Overhead lies outside the heap, and it was the heap that ran out.</source>
        <translation>Der Overhead liegt außerhalb des Heaps, und voll lief der Heap.</translation>
    </message>
    <message>
        <source>Stage %1 spent %2 of its time in garbage collection.</source>
        <translation>Stage %1 verbrachte %2 ihrer Zeit mit Garbage Collection.</translation>
    </message>
    <message>
        <source>Stage %1 is skewed: one task read %2, %3 the median.</source>
        <translation>Stage %1 hat Skew: Ein Task las %2, %3 so viel wie der Median.</translation>
    </message>
    <message>
        <source>The heap of %1 keeps growing: its low points rose from %2 to %3 in %4.</source>
        <translation>Der Heap (%1) wächst stetig: Seine Tiefstwerte stiegen in %4 von %2 auf %3.</translation>
    </message>
    <message>
        <source>Resident memory reached %1 of the %2 container.</source>
        <translation>Der residente Speicher erreichte %1 des Containers von %2.</translation>
    </message>
    <message>
        <source>Job %1 returned %2, close to the result limit of %3.</source>
        <translation>Job %1 gab %2 zurück, nahe am Ergebnislimit von %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) did not fit in the cache. That costs time, not the job.</source>
        <translation>
            <numerusform>%n Block passte nicht in den Cache. Das kostet Zeit, aber nicht den Job.</numerusform>
            <numerusform>%n Blöcke passten nicht in den Cache. Das kostet Zeit, aber nicht den Job.</numerusform>
        </translation>
    </message>
    <message>
        <source>These settings would record memory peaks in the next run.</source>
        <translation>Mit diesen Einstellungen zeichnet der nächste Lauf Speicherspitzen auf.</translation>
    </message>
    <message>
        <source>As --conf flags</source>
        <translation>Als --conf-Optionen</translation>
    </message>
    <message>
        <source>As spark-defaults.conf lines</source>
        <translation>Als Zeilen für spark-defaults.conf</translation>
    </message>
    <message>
        <source>As PySpark</source>
        <translation>Als PySpark</translation>
    </message>
    <message>
        <source>As Scala</source>
        <translation>Als Scala</translation>
    </message>
    <message>
        <source>grouped pandas</source>
        <translation>Grouped pandas</translation>
    </message>
    <message>
        <source>explode</source>
        <translation>Explode</translation>
    </message>
    <message>
        <source>cross join</source>
        <translation>Cross-Join</translation>
    </message>
    <message>
        <source>hash join</source>
        <translation>Hash-Join</translation>
    </message>
    <message>
        <source>sort-merge join</source>
        <translation>Sort-Merge-Join</translation>
    </message>
    <message>
        <source>window</source>
        <translation>Window</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>broadcast join</source>
        <translation>Broadcast-Join</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>join</source>
        <translation>Join</translation>
    </message>
    <message>
        <source>aggregate</source>
        <translation>Aggregation</translation>
    </message>
    <message>
        <source>read cache</source>
        <translation>Cache lesen</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>range</source>
        <translation>Range</translation>
    </message>
    <message>
        <source>write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two operations of a stage</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The container stays at %1, but runs fewer tasks at once.</source>
        <translation>Der Container bleibt bei %1, führt aber weniger Tasks zugleich aus.</translation>
    </message>
    <message>
        <source>The container stays at %1: no added cost.</source>
        <translation>Der Container bleibt bei %1: keine Mehrkosten.</translation>
    </message>
    <message>
        <source>The container grows from %1 to %2: %3 more memory.</source>
        <translation>Der Container wächst von %1 auf %2: %3 mehr Speicher.</translation>
    </message>
    <message>
        <source>On EMR Serverless, heap and overhead together must fit the memory allowed for the worker&apos;s vCPUs; raise the cores if they do not.</source>
        <translation>Auf EMR Serverless müssen Heap und Overhead zusammen in den Speicher passen, der für die vCPUs des Workers erlaubt ist; erhöhen Sie andernfalls die Zahl der Kerne.</translation>
    </message>
    <message>
        <source>Choose the next larger Glue worker type, such as G.2X after G.1X</source>
        <translation>Den nächstgrößeren Glue-Worker-Typ wählen, etwa G.2X nach G.1X</translation>
    </message>
    <message>
        <source>Choose a driver type with more memory</source>
        <translation>Einen Driver-Typ mit mehr Speicher wählen</translation>
    </message>
    <message>
        <source>Choose a memory-optimised worker type</source>
        <translation>Einen speicheroptimierten Worker-Typ wählen</translation>
    </message>
    <message>
        <source>This platform sizes the JVM from the machine type, not from Spark&apos;s settings.</source>
        <translation>Diese Plattform bemisst die JVM nach dem Maschinentyp, nicht nach Sparks Einstellungen.</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>%1 erhöhen</translation>
    </message>
    <message>
        <source>Raise the heap to %1</source>
        <translation>Heap auf %1 erhöhen</translation>
    </message>
    <message>
        <source>%1 × %2 = %3. Logs show that the heap was too small, not by how much.</source>
        <translation>%1 × %2 = %3. Logs zeigen, dass der Heap zu klein war, aber nicht, um wie viel.</translation>
    </message>
    <message>
        <source>Give it to spark-submit: the driver&apos;s JVM has started before the job&apos;s code runs.</source>
        <translation>Übergeben Sie den Wert an spark-submit: Die JVM des Drivers startet, bevor der Code des Jobs läuft.</translation>
    </message>
    <message>
        <source>These logs do not show the present sizes. Try a quarter of the heap, or more for Python.</source>
        <translation>Diese Logs zeigen die aktuellen Größen nicht. Probieren Sie ein Viertel des Heaps, für Python mehr.</translation>
    </message>
    <message>
        <source>Raise the overhead to %1</source>
        <translation>Overhead auf %1 erhöhen</translation>
    </message>
    <message>
        <source>Spark does not set this container: raise the outside limit by as much.</source>
        <translation>Spark legt diesen Container nicht fest: Erhöhen Sie das äußere Limit um ebenso viel.</translation>
    </message>
    <message numerus="yes">
        <source>Run %n task(s) at once in each heap</source>
        <translation>
            <numerusform>Je Heap %n Task zugleich ausführen</numerusform>
            <numerusform>Je Heap %n Tasks zugleich ausführen</numerusform>
        </translation>
    </message>
    <message>
        <source>Send Python %1 rows at a time</source>
        <translation>Jeweils %1 Zeilen an Python senden</translation>
    </message>
    <message>
        <source>The one JVM of local mode ran out while tasks were running in it.</source>
        <translation>Der einzigen JVM des lokalen Modus ging der Speicher aus, während Tasks darin liefen.</translation>
    </message>
    <message>
        <source>Memory ran out, but the text does not show in which process.</source>
        <translation>Der Speicher ging aus, doch der Text zeigt nicht, in welchem Prozess.</translation>
    </message>
    <message>
        <source>Add the lines above the error, or the whole driver log.</source>
        <translation>Fügen Sie die Zeilen über dem Fehler oder das ganze Driver-Log hinzu.</translation>
    </message>
    <message>
        <source>The error names the limit: %1.</source>
        <translation>Der Fehler nennt das Limit: %1.</translation>
    </message>
    <message>
        <source>The executor&apos;s own stderr and stdout name the kind of OutOfMemoryError.</source>
        <translation>In stderr und stdout des Executors steht die Art des OutOfMemoryError.</translation>
    </message>
    <message>
        <source>An executor&apos;s JVM ran out, but of its heap or of its capped direct memory: the exit code is the same.</source>
        <translation>Der JVM eines Executors ging der Heap oder ihr begrenztes Direct Memory aus: Der Exit-Code ist derselbe.</translation>
    </message>
    <message>
        <source>Exit code %1 means an OutOfMemoryError in the JVM, which is nearly always the heap.</source>
        <translation>Exit-Code %1 bedeutet einen OutOfMemoryError in der JVM, und der betrifft fast immer den Heap.</translation>
    </message>
    <message>
        <source>a broadcast table was too large</source>
        <translation>Eine Broadcast-Tabelle war zu groß</translation>
    </message>
    <message>
        <source>Spark itself names the broadcast.</source>
        <translation>Spark selbst nennt den Broadcast.</translation>
    </message>
    <message>
        <source>The last job gathered a table for a broadcast.</source>
        <translation>Der letzte Job sammelte eine Tabelle für einen Broadcast ein.</translation>
    </message>
    <message>
        <source>a %1 broadcast has to fit in it</source>
        <translation>Ein Broadcast von %1 muss hineinpassen</translation>
    </message>
    <message>
        <source>The largest broadcast takes only %1.</source>
        <translation>Der größte Broadcast belegt nur %1.</translation>
    </message>
    <message>
        <source>Stop Spark from choosing this broadcast</source>
        <translation>Verhindern, dass Spark diesen Broadcast wählt</translation>
    </message>
    <message>
        <source>Take the broadcast hint out, and use a sort-merge join</source>
        <translation>Den Broadcast-Hint entfernen und einen Sort-Merge-Join nutzen</translation>
    </message>
    <message>
        <source>Join with the data instead of broadcasting it</source>
        <translation>Die Daten joinen, statt sie per Broadcast zu verteilen</translation>
    </message>
    <message>
        <source>No process then holds the whole table. The rows are the same.</source>
        <translation>Dann hält kein Prozess die ganze Tabelle. Die Zeilen bleiben dieselben.</translation>
    </message>
    <message>
        <source>Setting autoBroadcastJoinThreshold to -1</source>
        <translation>autoBroadcastJoinThreshold auf -1 setzen</translation>
    </message>
    <message>
        <source>A hint in the code overrides it, and a table this far above the threshold was probably hinted.</source>
        <translation>Ein Hint im Code hat Vorrang, und eine Tabelle so weit über dem Schwellwert hatte wahrscheinlich einen.</translation>
    </message>
    <message>
        <source>Larger executors</source>
        <translation>Größere Executors</translation>
    </message>
    <message>
        <source>It was the driver that ran out.</source>
        <translation>Der Speicher ging dem Driver aus.</translation>
    </message>
    <message>
        <source>cached data held %1 of it</source>
        <translation>Gecachte Daten belegten %1 davon</translation>
    </message>
    <message>
        <source>Data is cached, but its size was not logged: set spark.eventLog.logBlockUpdates.enabled.</source>
        <translation>Daten sind gecacht, doch ihre Größe wurde nicht geloggt: Setzen Sie spark.eventLog.logBlockUpdates.enabled.</translation>
    </message>
    <message>
        <source>Keep the cache on disk, or drop it</source>
        <translation>Den Cache auf der Platte halten oder weglassen</translation>
    </message>
    <message>
        <source>That gives the tasks back %1 of heap.</source>
        <translation>Das gibt den Tasks %1 Heap zurück.</translation>
    </message>
    <message>
        <source>Blocks then stream to disk instead of being built on the heap.</source>
        <translation>Blöcke werden dann auf die Platte gestreamt statt auf dem Heap aufgebaut.</translation>
    </message>
    <message>
        <source>Give Spark&apos;s own pool less of the heap</source>
        <translation>Sparks eigenem Pool weniger Heap geben</translation>
    </message>
    <message>
        <source>The cache can then take at most %1 instead of %2.</source>
        <translation>Der Cache kann dann höchstens %1 statt %2 belegen.</translation>
    </message>
    <message>
        <source>A lower spark.memory.storageFraction</source>
        <translation>spark.memory.storageFraction senken</translation>
    </message>
    <message>
        <source>It only says what Spark may evict for its own operators; nothing is evicted for a task&apos;s objects.</source>
        <translation>Der Wert bestimmt nur, was Spark für seine eigenen Operatoren verdrängen darf; für die Objekte eines Tasks wird nichts verdrängt.</translation>
    </message>
    <message>
        <source>The rows were gathered for a broadcast, not for the job&apos;s code.</source>
        <translation>Die Zeilen wurden für einen Broadcast eingesammelt, nicht für den Code des Jobs.</translation>
    </message>
    <message>
        <source>%1 brought too much data to it</source>
        <translation>%1 holte zu viele Daten</translation>
    </message>
    <message>
        <source>too much data was collected to it</source>
        <translation>Es wurden zu viele Daten eingesammelt</translation>
    </message>
    <message>
        <source>%1 tasks returned %2, compressed. As rows this is many times more.</source>
        <translation>%1 Tasks gaben komprimiert %2 zurück. Als Zeilen ist das ein Vielfaches.</translation>
    </message>
    <message>
        <source>The tasks&apos; results passed spark.driver.maxResultSize.</source>
        <translation>Die Ergebnisse der Tasks überschritten spark.driver.maxResultSize.</translation>
    </message>
    <message>
        <source>The last job was %1.</source>
        <translation>Der letzte Job war %1.</translation>
    </message>
    <message>
        <source>The last job returned only %1.</source>
        <translation>Der letzte Job gab nur %1 zurück.</translation>
    </message>
    <message>
        <source>Raise the result limit to %1</source>
        <translation>Ergebnislimit auf %1 erhöhen</translation>
    </message>
    <message>
        <source>Spark stopped at %1 after %2 of the tasks, so the whole is about %3. The heap should hold four times that.</source>
        <translation>Spark stoppte bei %1 nach %2 der Tasks, insgesamt sind es also etwa %3. Der Heap sollte das Vierfache fassen.</translation>
    </message>
    <message>
        <source>Write or aggregate on the executors instead</source>
        <translation>Stattdessen auf den Executors schreiben oder aggregieren</translation>
    </message>
    <message>
        <source>The driver then holds a few rows, however large the data grows.</source>
        <translation>Der Driver hält dann nur wenige Zeilen, egal wie die Daten wachsen.</translation>
    </message>
    <message>
        <source>The rows end up in files, not in the driver&apos;s program.</source>
        <translation>Die Zeilen landen in Dateien, nicht im Programm des Drivers.</translation>
    </message>
    <message>
        <source>Let toPandas() use Arrow</source>
        <translation>Arrow für toPandas() nutzen</translation>
    </message>
    <message>
        <source>Columns then stream to Python, without an object for each row on either side.</source>
        <translation>Spalten werden dann zu Python gestreamt, ohne ein Objekt je Zeile auf einer der Seiten.</translation>
    </message>
    <message>
        <source>Nested columns arrive as NumPy arrays and dictionaries.</source>
        <translation>Verschachtelte Spalten kommen als NumPy-Arrays und Dictionaries an.</translation>
    </message>
    <message>
        <source>Setting spark.driver.maxResultSize to 0</source>
        <translation>spark.driver.maxResultSize auf 0 setzen</translation>
    </message>
    <message>
        <source>That only removes the guard: the driver&apos;s heap is the next limit.</source>
        <translation>Das entfernt nur den Schutz: Das nächste Limit ist der Heap des Drivers.</translation>
    </message>
    <message>
        <source>it had to keep track of %1 tasks</source>
        <translation>Es waren %1 Tasks zu verwalten</translation>
    </message>
    <message>
        <source>Each task returned only %1, which is mostly its metrics.</source>
        <translation>Jeder Task gab nur %1 zurück, größtenteils seine Metriken.</translation>
    </message>
    <message>
        <source>One stage has %1 tasks, and the driver keeps objects for each.</source>
        <translation>Eine Stage hat %1 Tasks, und der Driver hält für jeden Objekte.</translation>
    </message>
    <message>
        <source>The driver listed %1 paths.</source>
        <translation>Der Driver listete %1 Pfade auf.</translation>
    </message>
    <message>
        <source>Cut the lineage with a checkpoint</source>
        <translation>Die Lineage mit einem Checkpoint kappen</translation>
    </message>
    <message>
        <source>Each step of a loop adds to the plan; a checkpoint starts it afresh.</source>
        <translation>Jeder Schleifendurchlauf verlängert den Plan; ein Checkpoint beginnt ihn neu.</translation>
    </message>
    <message>
        <source>Cut the data into %1 partitions</source>
        <translation>Die Daten in %1 Partitionen aufteilen</translation>
    </message>
    <message>
        <source>The driver&apos;s memory grows with the number of tasks, now %1.</source>
        <translation>Der Speicherbedarf des Drivers wächst mit der Zahl der Tasks, derzeit %1.</translation>
    </message>
    <message>
        <source>each input row becomes about %1 rows</source>
        <translation>Aus jeder Eingabezeile werden etwa %1 Zeilen</translation>
    </message>
    <message>
        <source>In the finished tasks, %1 made %2 rows from %3.</source>
        <translation>In den fertigen Tasks erzeugte %1 %2 Zeilen aus %3.</translation>
    </message>
    <message>
        <source>No operator of this stage multiplies rows much: at most %1.</source>
        <translation>Kein Operator dieser Stage vervielfacht Zeilen stark: höchstens %1.</translation>
    </message>
    <message>
        <source>rows multiply inside the task</source>
        <translation>Die Zeilen vervielfachen sich im Task</translation>
    </message>
    <message>
        <source>The stage runs %1; no task finished to show by how much it multiplies rows.</source>
        <translation>Die Stage führt %1 aus; kein Task wurde fertig, der zeigen könnte, wie stark sich die Zeilen vervielfachen.</translation>
    </message>
    <message>
        <source>No operator of this stage multiplies rows.</source>
        <translation>Kein Operator dieser Stage vervielfacht Zeilen.</translation>
    </message>
    <message>
        <source>Work on the array instead of exploding it</source>
        <translation>Direkt auf dem Array arbeiten, ohne explode</translation>
    </message>
    <message>
        <source>Repartition before the rows multiply</source>
        <translation>Repartitionieren, bevor sich die Zeilen vervielfachen</translation>
    </message>
    <message>
        <source>%1 partitions × %2 = %3.</source>
        <translation>%1 Partitionen × %2 = %3.</translation>
    </message>
    <message>
        <source>This helps only if no single input row is too much.</source>
        <translation>Das hilft nur, wenn keine einzelne Eingabezeile schon zu viel ist.</translation>
    </message>
    <message>
        <source>More shuffle partitions</source>
        <translation>Mehr Shuffle-Partitionen</translation>
    </message>
    <message>
        <source>The rows multiply inside the task, where no shuffle setting reaches.</source>
        <translation>Die Zeilen vervielfachen sich im Task, wo keine Shuffle-Einstellung greift.</translation>
    </message>
    <message>
        <source>a few groups are too large to hold whole</source>
        <translation>Einige Gruppen sind zu groß, um sie ganz zu halten</translation>
    </message>
    <message>
        <source>One group passed the 2 GiB that a single array can hold.</source>
        <translation>Eine Gruppe überschritt die 2 GiB, die ein einzelnes Array fasst.</translation>
    </message>
    <message>
        <source>The shuffle holds only %1 records, of %2 each when compressed.</source>
        <translation>Der Shuffle enthält nur %1 Records von komprimiert je %2.</translation>
    </message>
    <message>
        <source>%1 of the %2 finished partitions are empty: there are very few keys.</source>
        <translation>%1 der %2 fertigen Partitionen sind leer: Es gibt sehr wenige Schlüssel.</translation>
    </message>
    <message>
        <source>With no key to group by, all rows form one group.</source>
        <translation>Ohne Gruppierungsschlüssel bilden alle Zeilen eine Gruppe.</translation>
    </message>
    <message>
        <source>Most partitions hold their groups without trouble.</source>
        <translation>Die meisten Partitionen halten ihre Gruppen problemlos.</translation>
    </message>
    <message>
        <source>Memory ran out while a group&apos;s values were being gathered.</source>
        <translation>Der Speicher ging beim Sammeln der Werte einer Gruppe aus.</translation>
    </message>
    <message>
        <source>The logs do not show how many groups there are.</source>
        <translation>Die Logs zeigen nicht, wie viele Gruppen es gibt.</translation>
    </message>
    <message>
        <source>Reduce before the shuffle instead of grouping</source>
        <translation>Vor dem Shuffle reduzieren, statt zu gruppieren</translation>
    </message>
    <message>
        <source>groupByKey holds all of a key&apos;s values in one task; reduceByKey holds one.</source>
        <translation>groupByKey hält alle Werte eines Schlüssels in einem Task, reduceByKey nur einen.</translation>
    </message>
    <message>
        <source>Group by a finer key</source>
        <translation>Nach einem feineren Schlüssel gruppieren</translation>
    </message>
    <message>
        <source>A second column divides the large groups among many tasks.</source>
        <translation>Eine zweite Spalte verteilt die großen Gruppen auf viele Tasks.</translation>
    </message>
    <message>
        <source>The result has several rows for each key.</source>
        <translation>Das Ergebnis hat mehrere Zeilen je Schlüssel.</translation>
    </message>
    <message>
        <source>A group is never divided between partitions.</source>
        <translation>Eine Gruppe wird nie auf mehrere Partitionen verteilt.</translation>
    </message>
    <message>
        <source>its partitions are too large throughout</source>
        <translation>Die Partitionen sind durchweg zu groß</translation>
    </message>
    <message numerus="yes">
        <source>A coalesce packs all the work into %n task(s).</source>
        <translation>
            <numerusform>Ein coalesce packt die ganze Arbeit in %n Task.</numerusform>
            <numerusform>Ein coalesce packt die ganze Arbeit in %n Tasks.</numerusform>
        </translation>
    </message>
    <message>
        <source>An ordinary task reads only %1, and has %2 of execution memory.</source>
        <translation>Ein gewöhnlicher Task liest nur %1 und hat %2 Execution-Speicher.</translation>
    </message>
    <message>
        <source>No task of this stage reported its input.</source>
        <translation>Kein Task dieser Stage meldete seinen Input.</translation>
    </message>
    <message>
        <source>A task then reads %1 instead of %2, which leaves room for it to grow in memory.</source>
        <translation>Ein Task liest dann %1 statt %2; so bleibt den Daten Platz, im Speicher zu wachsen.</translation>
    </message>
    <message>
        <source>The job&apos;s code fixes this number, so no setting changes it.</source>
        <translation>Der Code des Jobs legt diese Zahl fest, keine Einstellung ändert sie.</translation>
    </message>
    <message>
        <source>spark.sql.shuffle.partitions has no effect on RDD code or on scans.</source>
        <translation>spark.sql.shuffle.partitions wirkt weder auf RDD-Code noch auf Scans.</translation>
    </message>
    <message>
        <source>Read the files in splits of %1</source>
        <translation>Die Dateien in Splits von %1 lesen</translation>
    </message>
    <message>
        <source>A gzip file or a Parquet row group cannot be split.</source>
        <translation>Eine gzip-Datei oder eine Parquet-Row-Group lässt sich nicht teilen.</translation>
    </message>
    <message>
        <source>More shuffle partitions alone</source>
        <translation>Nur mehr Shuffle-Partitionen</translation>
    </message>
    <message>
        <source>Adaptive execution would merge them back, up to its advisory size.</source>
        <translation>AQE würde sie wieder zusammenlegen, bis zu seiner Zielgröße.</translation>
    </message>
    <message>
        <source>Use a sort-merge join</source>
        <translation>Einen Sort-Merge-Join nutzen</translation>
    </message>
    <message>
        <source>A hash join&apos;s table cannot spill; a sort can.</source>
        <translation>Die Tabelle eines Hash-Joins erlaubt keinen Spill, eine Sortierung schon.</translation>
    </message>
    <message>
        <source>memory outside the heap outgrew its allowance</source>
        <translation>Der Speicher außerhalb des Heaps überstieg sein Kontingent</translation>
    </message>
    <message>
        <source>This memory lies outside the heap, and has a limit of its own.</source>
        <translation>Dieser Speicher liegt außerhalb des Heaps und hat ein eigenes Limit.</translation>
    </message>
    <message>
        <source>It was the driver&apos;s Python process that ran out.</source>
        <translation>Der Speicher ging dem Python-Prozess des Drivers aus.</translation>
    </message>
    <message>
        <source>The JVM reported no error, so memory outside the heap took the sum past the limit.</source>
        <translation>Die JVM meldete keinen Fehler, also trieb Speicher außerhalb des Heaps die Summe über das Limit.</translation>
    </message>
    <message>
        <source>It is a JVM option, in %1.</source>
        <translation>Das ist eine JVM-Option, in %1.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>The limit is now %1.</source>
        <translation>Das Limit beträgt derzeit %1.</translation>
    </message>
    <message>
        <source>More heap or overhead</source>
        <translation>Mehr Heap oder Overhead</translation>
    </message>
    <message>
        <source>Neither changes the limit that was crossed.</source>
        <translation>Keines von beiden ändert das überschrittene Limit.</translation>
    </message>
    <message>
        <source>Fetch large shuffle blocks to disk</source>
        <translation>Große Shuffle-Blöcke auf die Platte holen</translation>
    </message>
    <message>
        <source>Blocks in flight are held in direct memory; above this size they stream to disk instead.</source>
        <translation>Blöcke liegen während der Übertragung im Direct Memory; über dieser Größe werden sie stattdessen auf die Platte gestreamt.</translation>
    </message>
    <message>
        <source>Close the threads that the job opens, or raise the process limit</source>
        <translation>Die vom Job gestarteten Threads beenden oder das Prozesslimit erhöhen</translation>
    </message>
    <message>
        <source>The operating system refused a thread: see ulimit -u, or the container&apos;s pids limit.</source>
        <translation>Das Betriebssystem verweigerte einen Thread: Siehe ulimit -u oder das pids-Limit des Containers.</translation>
    </message>
    <message>
        <source>the Python code needs more than it was given</source>
        <translation>Der Python-Code braucht mehr, als er bekam</translation>
    </message>
    <message>
        <source>Python ran out on %1 different partitions.</source>
        <translation>Python ging bei %1 verschiedenen Partitionen der Speicher aus.</translation>
    </message>
    <message>
        <source>An allocation failed inside the Python worker.</source>
        <translation>Im Python-Worker scheiterte eine Speicheranforderung.</translation>
    </message>
    <message>
        <source>The process that the kernel killed was Python.</source>
        <translation>Der Prozess, den der Kernel killte, war Python.</translation>
    </message>
    <message>
        <source>Python&apos;s resident memory reached only %1.</source>
        <translation>Pythons residenter Speicher erreichte nur %1.</translation>
    </message>
    <message>
        <source>The stage runs Python workers, which live outside the heap but inside the container.</source>
        <translation>Die Stage nutzt Python-Worker, die außerhalb des Heaps, aber im Container laufen.</translation>
    </message>
    <message>
        <source>Task sizes and plans are in the event log.</source>
        <translation>Task-Größen und Pläne stehen im Event-Log.</translation>
    </message>
    <message>
        <source>These logs name no failed task.</source>
        <translation>Diese Logs nennen keinen gescheiterten Task.</translation>
    </message>
    <message>
        <source>Partition %1 holds %2, against a median of %3.</source>
        <translation>Partition %1 enthält %2, bei einem Median von %3.</translation>
    </message>
    <message>
        <source>Partition %1 holds %2 records, against a median of %3.</source>
        <translation>Partition %1 enthält %2 Records, bei einem Median von %3.</translation>
    </message>
    <message>
        <source>Inferred: what the parent stages wrote, less what the other tasks read.</source>
        <translation>Abgeleitet: was die vorgelagerten Stages schrieben, abzüglich dessen, was die anderen Tasks lasen.</translation>
    </message>
    <message>
        <source>one partition holds about %1 the median</source>
        <translation>Eine Partition ist etwa %1 so groß wie der Median</translation>
    </message>
    <message>
        <source>The failed partition is of ordinary size: %1 the median.</source>
        <translation>Die gescheiterte Partition hat eine gewöhnliche Größe: %1 so groß wie der Median.</translation>
    </message>
    <message>
        <source>one partition fails while its siblings finish</source>
        <translation>Eine Partition scheitert, während die übrigen fertig werden</translation>
    </message>
    <message>
        <source>%1 of %2 partitions finished; partition %3 did not.</source>
        <translation>%1 von %2 Partitionen wurden fertig, Partition %3 nicht.</translation>
    </message>
    <message>
        <source>%1 different partitions failed, not one.</source>
        <translation>%1 verschiedene Partitionen scheiterten, nicht nur eine.</translation>
    </message>
    <message>
        <source>Too few tasks finished to compare with.</source>
        <translation>Für einen Vergleich wurden zu wenige Tasks fertig.</translation>
    </message>
    <message>
        <source>Let adaptive execution split the hot partition</source>
        <translation>Die übergroße Partition von AQE aufteilen lassen</translation>
    </message>
    <message>
        <source>It splits only partitions above its threshold, now %1; this one holds %2. Pieces of %3 make about %4 tasks of it.</source>
        <translation>AQE teilt nur Partitionen über seinem Schwellwert, derzeit %1; diese enthält %2. Stücke von %3 machen daraus etwa %4 Tasks.</translation>
    </message>
    <message>
        <source>Salt the join key</source>
        <translation>Den Join-Schlüssel mit einem Salt versehen</translation>
    </message>
    <message>
        <source>This spreads the hot key over %1 partitions, and copies the other side as often. The rows are the same.</source>
        <translation>Das verteilt den Hot Key auf %1 Partitionen und kopiert die andere Seite ebenso oft. Die Zeilen bleiben dieselben.</translation>
    </message>
    <message>
        <source>Let the hot key&apos;s rows spill to disk</source>
        <translation>Spill für die Zeilen des Hot Keys erlauben</translation>
    </message>
    <message>
        <source>One key&apos;s rows stay on the heap until they number this many; after %1 they can spill.</source>
        <translation>Die Zeilen eines Schlüssels bleiben auf dem Heap, bis diese Anzahl erreicht ist; ab %1 ist ein Spill möglich.</translation>
    </message>
    <message>
        <source>Even out the input before the heavy work</source>
        <translation>Den Input vor der aufwendigen Arbeit gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>One input split is far larger than the rest, as a gzip file or a large row group is.</source>
        <translation>Ein Input-Split ist weit größer als der Rest, wie bei einer gzip-Datei oder einer großen Row Group.</translation>
    </message>
    <message>
        <source>The result loses that key&apos;s rows.</source>
        <translation>Im Ergebnis fehlen die Zeilen dieses Schlüssels.</translation>
    </message>
    <message>
        <source>Equal keys still meet in one partition, however many there are.</source>
        <translation>Gleiche Schlüssel landen weiter in einer Partition, egal wie viele es gibt.</translation>
    </message>
    <message>
        <source>Each heap runs one task at a time.</source>
        <translation>In jedem Heap läuft nur ein Task zugleich.</translation>
    </message>
    <message>
        <source>%1 tasks share it at once</source>
        <translation>%1 Tasks teilen sich den Speicher zugleich</translation>
    </message>
    <message>
        <source>%1 partitions failed side by side, and each passed on a retry with the same heap.</source>
        <translation>%1 Partitionen scheiterten nebeneinander, und jede gelang beim erneuten Versuch mit demselben Heap.</translation>
    </message>
    <message>
        <source>Tasks did not fail together.</source>
        <translation>Die Tasks scheiterten nicht zugleich.</translation>
    </message>
    <message>
        <source>%1 tasks in a heap is ordinary.</source>
        <translation>%1 Tasks in einem Heap sind normal.</translation>
    </message>
    <message>
        <source>%1 is too little for ordinary work</source>
        <translation>%1 sind zu wenig für gewöhnliche Arbeit</translation>
    </message>
    <message>
        <source>Nothing stands out in the data, the plan or the settings.</source>
        <translation>Nichts fällt auf, weder in den Daten noch im Plan oder in den Einstellungen.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Input</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Max. Speicher</translation>
    </message>
    <message>
        <source>GC time</source>
        <translation>GC-Zeit</translation>
    </message>
    <message>
        <source>Shuffle write</source>
        <translation>Shuffle-Write</translation>
    </message>
    <message>
        <source>Result size</source>
        <translation>Ergebnisgröße</translation>
    </message>
    <message>
        <source>This error is what is left when the driver&apos;s OutOfMemoryError is replaced on its way up.</source>
        <translation>Dieser Fehler bleibt übrig, wenn der OutOfMemoryError des Drivers auf dem Weg nach oben ersetzt wird.</translation>
    </message>
    <message>
        <source>Rerun with -XX:+ExitOnOutOfMemoryError in spark.driver.extraJavaOptions to see the real error.</source>
        <translation>Wiederholen Sie den Lauf mit -XX:+ExitOnOutOfMemoryError in spark.driver.extraJavaOptions, um den echten Fehler zu sehen.</translation>
    </message>
    <message>
        <source>Spark caught the JVM&apos;s OutOfMemoryError and tried again, %1 times.</source>
        <translation>Spark fing den OutOfMemoryError der JVM ab und versuchte es erneut, %1-mal.</translation>
    </message>
    <message>
        <source>An executor was killed with exit code 137 after its resident memory had come close to the container&apos;s %1.</source>
        <translation>Ein Executor wurde mit Exit-Code 137 gekillt, nachdem sich sein residenter Speicher den %1 des Containers genähert hatte.</translation>
    </message>
    <message>
        <source>The node&apos;s kernel log (dmesg) or the pod&apos;s status would confirm the kill.</source>
        <translation>Das Kernel-Log des Knotens (dmesg) oder der Pod-Status würde den Kill bestätigen.</translation>
    </message>
    <message>
        <source>Executors were killed with exit code 137 again and again in one stage, with no error from their JVMs.</source>
        <translation>In einer Stage wurden immer wieder Executors mit Exit-Code 137 gekillt, ohne Fehler ihrer JVMs.</translation>
    </message>
    <message>
        <source>The lost executor&apos;s stderr and stdout would settle it, or else the node&apos;s kernel log.</source>
        <translation>Klarheit brächten stderr und stdout des verlorenen Executors, sonst das Kernel-Log des Knotens.</translation>
    </message>
    <message>
        <source>Exit code 137 is any hard kill: a container limit, the hook after a heap failure, or someone else.</source>
        <translation>Exit-Code 137 steht für jeden harten Kill: durch ein Container-Limit, den Hook nach einem Heap-Fehler oder jemand anderen.</translation>
    </message>
    <message>
        <source>Exit code 143 is any polite kill. On YARN, a heap failure ends this way too.</source>
        <translation>Exit-Code 143 steht für jeden sanften Kill. Auf YARN endet auch ein Heap-Fehler so.</translation>
    </message>
    <message>
        <source>A Python worker died: killed for memory, or crashed in native code.</source>
        <translation>Ein Python-Worker fiel aus: wegen des Speichers gekillt oder in nativem Code abgestürzt.</translation>
    </message>
    <message>
        <source>The node&apos;s kernel log would show a kill; spark.python.worker.faulthandler.enabled would show a crash.</source>
        <translation>Einen Kill würde das Kernel-Log des Knotens zeigen, einen Absturz spark.python.worker.faulthandler.enabled.</translation>
    </message>
    <message>
        <source>The driver stopped answering: its heap, its container, or something other than memory.</source>
        <translation>Der Driver antwortete nicht mehr: wegen seines Heaps, seines Containers oder aus einem anderen Grund als Speicher.</translation>
    </message>
    <message>
        <source>The driver&apos;s own stdout, or its container&apos;s exit status, would settle it.</source>
        <translation>Klarheit brächte stdout des Drivers oder der Exit-Status seines Containers.</translation>
    </message>
    <message>
        <source>The executor fell silent after spending %1 of its time in garbage collection.</source>
        <translation>Der Executor verstummte, nachdem er %1 seiner Zeit mit Garbage Collection verbracht hatte.</translation>
    </message>
    <message>
        <source>An executor fell silent: long garbage collection, a frozen host or the network.</source>
        <translation>Ein Executor verstummte: lange Garbage Collection, ein eingefrorener Host oder das Netzwerk.</translation>
    </message>
    <message>
        <source>An executor went away, and these logs do not say why.</source>
        <translation>Ein Executor verschwand, und diese Logs sagen nicht, warum.</translation>
    </message>
    <message>
        <source>The logs stop while the driver was creating %1 tasks.</source>
        <translation>Die Logs brechen ab, während der Driver %1 Tasks erzeugte.</translation>
    </message>
    <message>
        <source>The logs stop just as %1 of compressed results reached the driver. Its container or its heap may have run out.</source>
        <translation>Die Logs brechen ab, gerade als %1 komprimierte Ergebnisse den Driver erreichten. Sein Container oder sein Heap könnte vollgelaufen sein.</translation>
    </message>
    <message>
        <source>The logs stop before the application&apos;s end.</source>
        <translation>Die Logs brechen vor dem Ende der Anwendung ab.</translation>
    </message>
    <message>
        <source>If it has ended since, open the rest of its logs.</source>
        <translation>Ist sie inzwischen beendet, öffnen Sie ihre restlichen Logs.</translation>
    </message>
    <message>
        <source>No task or executor ran out of memory.</source>
        <translation>Keinem Task und keinem Executor ging der Speicher aus.</translation>
    </message>
    <message>
        <source>Add the driver&apos;s log: a failure of the driver itself may show nowhere else.</source>
        <translation>Fügen Sie das Driver-Log hinzu: Ein Fehler des Drivers selbst steht womöglich nur dort.</translation>
    </message>
    <message>
        <source>No process ran out of memory.</source>
        <translation>Keinem Prozess ging der Speicher aus.</translation>
    </message>
    <message>
        <source>Driver heap</source>
        <translation>Driver-Heap</translation>
    </message>
    <message>
        <source>Result-size limit</source>
        <translation>Ergebnislimit</translation>
    </message>
    <message>
        <source>Broadcast limit</source>
        <translation>Broadcast-Limit</translation>
    </message>
    <message>
        <source>Driver container</source>
        <translation>Driver-Container</translation>
    </message>
    <message>
        <source>Driver native memory</source>
        <translation>Nativer Driver-Speicher</translation>
    </message>
    <message>
        <source>Executor heap</source>
        <translation>Executor-Heap</translation>
    </message>
    <message>
        <source>Executor container</source>
        <translation>Executor-Container</translation>
    </message>
    <message>
        <source>Executor native memory</source>
        <translation>Nativer Executor-Speicher</translation>
    </message>
    <message>
        <source>Python worker</source>
        <translation>Python-Worker</translation>
    </message>
    <message>
        <source>No memory failure</source>
        <translation>Kein Speicherfehler</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Collect</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>Broadcast</translation>
    </message>
    <message>
        <source>Driver metadata</source>
        <translation>Driver-Metadaten</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Skew</translation>
    </message>
    <message>
        <source>Large partitions</source>
        <translation>Große Partitionen</translation>
    </message>
    <message>
        <source>Huge groups</source>
        <translation>Riesige Gruppen</translation>
    </message>
    <message>
        <source>Row explosion</source>
        <translation>Zeilenexplosion</translation>
    </message>
    <message>
        <source>Caching</source>
        <translation>Caching</translation>
    </message>
    <message>
        <source>Too many cores</source>
        <translation>Zu viele Kerne</translation>
    </message>
    <message>
        <source>Python memory</source>
        <translation>Python-Speicher</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Undersized</source>
        <translation>Zu klein bemessen</translation>
    </message>
    <message>
        <source>Cause unknown</source>
        <translation>Ursache unbekannt</translation>
    </message>
    <message>
        <source>High confidence</source>
        <translation>Hohe Konfidenz</translation>
    </message>
    <message>
        <source>Medium confidence</source>
        <translation>Mittlere Konfidenz</translation>
    </message>
    <message>
        <source>Low confidence</source>
        <translation>Niedrige Konfidenz</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Gekillt</translation>
    </message>
    <message>
        <source>Resubmitted</source>
        <translation>Neu eingereicht</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>heap full</source>
        <translation>Heap voll</translation>
    </message>
    <message>
        <source>GC overhead limit</source>
        <translation>GC-Overhead-Limit</translation>
    </message>
    <message>
        <source>execution memory refused</source>
        <translation>Execution-Speicher verweigert</translation>
    </message>
    <message>
        <source>2 GiB array limit</source>
        <translation>Array-Limit von 2 GiB</translation>
    </message>
    <message>
        <source>page allocation retried</source>
        <translation>Page-Anforderung wiederholt</translation>
    </message>
    <message>
        <source>direct memory full</source>
        <translation>Direct Memory voll</translation>
    </message>
    <message>
        <source>Metaspace full</source>
        <translation>Metaspace voll</translation>
    </message>
    <message>
        <source>no more threads</source>
        <translation>keine Threads mehr</translation>
    </message>
    <message>
        <source>native memory refused</source>
        <translation>nativer Speicher verweigert</translation>
    </message>
    <message>
        <source>container limit</source>
        <translation>Container-Limit</translation>
    </message>
    <message>
        <source>virtual memory limit</source>
        <translation>Limit für virtuellen Speicher</translation>
    </message>
    <message>
        <source>result-size limit</source>
        <translation>Ergebnislimit</translation>
    </message>
    <message>
        <source>broadcast too large to build</source>
        <translation>Broadcast zu groß für den Aufbau</translation>
    </message>
    <message>
        <source>broadcast limit</source>
        <translation>Broadcast-Limit</translation>
    </message>
    <message>
        <source>fatal error in the driver</source>
        <translation>fataler Fehler im Driver</translation>
    </message>
    <message>
        <source>Python MemoryError</source>
        <translation>Python-MemoryError</translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation>Exit-Code %1</translation>
    </message>
    <message>
        <source>heartbeat timeout</source>
        <translation>Heartbeat-Timeout</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>Verbindung verloren</translation>
    </message>
    <message>
        <source>Python worker crashed</source>
        <translation>Python-Worker abgestürzt</translation>
    </message>
    <message>
        <source>driver unreachable</source>
        <translation>Driver nicht erreichbar</translation>
    </message>
    <message>
        <source>GPU memory full</source>
        <translation>GPU-Speicher voll</translation>
    </message>
    <message>
        <source>fetch failure</source>
        <translation>Fetch-Fehler</translation>
    </message>
    <message>
        <source>disk full</source>
        <translation>Platte voll</translation>
    </message>
    <message>
        <source>native crash</source>
        <translation>nativer Absturz</translation>
    </message>
    <message>
        <source>node lost or preempted</source>
        <translation>Knoten verloren oder entzogen</translation>
    </message>
    <message>
        <source>executor released</source>
        <translation>Executor freigegeben</translation>
    </message>
    <message>
        <source>memory request refused</source>
        <translation>Speicheranforderung abgelehnt</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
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
        <translation>Event-Log</translation>
    </message>
    <message>
        <source>driver log</source>
        <translation>Driver-Log</translation>
    </message>
    <message>
        <source>executor logs</source>
        <translation>Executor-Logs</translation>
    </message>
    <message>
        <source>log excerpt</source>
        <translation>Log-Auszug</translation>
    </message>
    <message>
        <source>The driver&apos;s heap ran out</source>
        <translation>Der Heap des Drivers lief voll</translation>
    </message>
    <message>
        <source>The driver&apos;s result-size limit stopped the job</source>
        <translation>Das Ergebnislimit des Drivers stoppte den Job</translation>
    </message>
    <message>
        <source>Spark&apos;s broadcast limit stopped the job</source>
        <translation>Sparks Broadcast-Limit stoppte den Job</translation>
    </message>
    <message>
        <source>The driver outgrew its container</source>
        <translation>Der Driver sprengte seinen Container</translation>
    </message>
    <message>
        <source>The driver&apos;s native memory ran out</source>
        <translation>Der native Speicher des Drivers lief voll</translation>
    </message>
    <message>
        <source>A task ran out of heap</source>
        <translation>Einem Task fehlte Heap</translation>
    </message>
    <message>
        <source>An executor&apos;s heap ran out</source>
        <translation>Der Heap eines Executors lief voll</translation>
    </message>
    <message>
        <source>An executor outgrew its container</source>
        <translation>Ein Executor sprengte seinen Container</translation>
    </message>
    <message>
        <source>An executor&apos;s native memory ran out</source>
        <translation>Der native Speicher eines Executors lief voll</translation>
    </message>
    <message>
        <source>A Python worker ran out of memory</source>
        <translation>Einem Python-Worker fehlte Speicher</translation>
    </message>
    <message>
        <source>This may be memory, but these logs cannot tell</source>
        <translation>Es kann am Speicher liegen, doch diese Logs lassen es offen</translation>
    </message>
    <message>
        <source>The job failed, but not for lack of memory</source>
        <translation>Der Job scheiterte, aber nicht an Speichermangel</translation>
    </message>
    <message>
        <source>The run succeeded with no memory failure</source>
        <translation>Der Lauf war erfolgreich, ohne Speicherfehler</translation>
    </message>
    <message>
        <source>No memory failure, as far as the logs go</source>
        <translation>Kein Speicherfehler, soweit die Logs reichen</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>items of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>First failure: %1.</source>
        <translation>Erster Fehler: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more repeat it or follow from it.</source>
        <translation>
            <numerusform>%Ln weiterer wiederholt ihn oder folgt daraus.</numerusform>
            <numerusform>%Ln weitere wiederholen ihn oder folgen daraus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Operator: %1.</source>
        <translation>Operator: %1.</translation>
    </message>
    <message>
        <source>Operator: %1, by %2.</source>
        <translation>Operator: %1, nach %2.</translation>
    </message>
    <message>
        <source>Code: %1.</source>
        <translation>Code: %1.</translation>
    </message>
    <message>
        <source>%1 in stage %2</source>
        <translation>%1 (Stage %2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>what ran out, and why</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The application still ran to its end.</source>
        <translation>Die Anwendung lief trotzdem bis zum Ende.</translation>
    </message>
    <message>
        <source>A heap dump would show what filled the memory: add -XX:+HeapDumpOnOutOfMemoryError.</source>
        <translation>Ein Heap-Dump würde zeigen, was den Speicher füllte: Ergänzen Sie -XX:+HeapDumpOnOutOfMemoryError.</translation>
    </message>
    <message>
        <source>Add the event log to see why: it has each task&apos;s input and the query plans.</source>
        <translation>Fügen Sie das Event-Log hinzu, um den Grund zu sehen: Es enthält den Input jedes Tasks und die Abfragepläne.</translation>
    </message>
    <message>
        <source>That is not what %1 shows.</source>
        <translation>%1 zeigt etwas anderes.</translation>
    </message>
    <message>
        <source>But another cause has stronger evidence.</source>
        <translation>Für eine andere Ursache gibt es aber stärkere Belege.</translation>
    </message>
    <message>
        <source>Nothing to fix.</source>
        <translation>Nichts zu beheben.</translation>
    </message>
    <message>
        <source>That one (%1, %2) only follows from an earlier failure.</source>
        <translation>Dieser (%1, %2) ist nur die Folge eines früheren Fehlers.</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Übung: %1</translation>
    </message>
    <message>
        <source>The verdict is hidden. Work it out from the views.</source>
        <translation>Die Diagnose ist verborgen. Leiten Sie sie aus den Ansichten ab.</translation>
    </message>
    <message>
        <source>Select the first failure.</source>
        <translation>Wählen Sie den ersten Fehler aus.</translation>
    </message>
    <message>
        <source>Click the task that stands out in the histogram.</source>
        <translation>Klicken Sie im Histogramm auf den auffälligen Task.</translation>
    </message>
    <message>
        <source>Why did the data not fit?</source>
        <translation>Warum passten die Daten nicht?</translation>
    </message>
    <message>
        <source>Which change would you try first?</source>
        <translation>Welche Änderung würden Sie zuerst probieren?</translation>
    </message>
    <message>
        <source>The selection is not one task.</source>
        <translation>Die Auswahl ist kein einzelner Task.</translation>
    </message>
    <message>
        <source>That task read %1. One read far more.</source>
        <translation>Dieser Task las %1. Ein anderer las weit mehr.</translation>
    </message>
    <message>
        <source>The case file carries no lines of this log.</source>
        <translation>Die Falldatei enthält keine Zeilen dieses Logs.</translation>
    </message>
    <message>
        <source>%1 can no longer be read, or there is no room to unpack it.</source>
        <translation>%1 ist nicht mehr lesbar, oder es fehlt der Platz zum Entpacken.</translation>
    </message>
    <message>
        <source>In local mode, tasks run in the driver and there is no container.</source>
        <translation>Im lokalen Modus laufen Tasks im Driver, und es gibt keinen Container.</translation>
    </message>
    <message>
        <source>The driver reported a heap of about %1: this was set after its JVM had started.</source>
        <translation>Der Driver meldete einen Heap von etwa %1: Der Wert wurde erst nach dem Start seiner JVM gesetzt.</translation>
    </message>
    <message>
        <source>A standalone worker enforces no container. It matters only to a limit set outside Spark.</source>
        <translation>Ein Standalone-Worker erzwingt keinen Container. Der Wert zählt nur für ein außerhalb von Spark gesetztes Limit.</translation>
    </message>
    <message>
        <source>In client mode the driver has no container.</source>
        <translation>Im Client-Modus hat der Driver keinen Container.</translation>
    </message>
    <message>
        <source>%1 overrides it.</source>
        <translation>%1 hat Vorrang.</translation>
    </message>
    <message>
        <source>This Spark version does not know it.</source>
        <translation>Diese Spark-Version kennt die Einstellung nicht.</translation>
    </message>
    <message>
        <source>%1 is off.</source>
        <translation>%1 ist aus.</translation>
    </message>
    <message>
        <source>Spark does not start with a heap under %1.</source>
        <translation>Mit einem Heap unter %1 startet Spark nicht.</translation>
    </message>
    <message>
        <source>Container: %1, was %2.</source>
        <translation>Container: %1, zuvor %2.</translation>
    </message>
    <message>
        <source>A task&apos;s share: %1, was %2.</source>
        <translation>Anteil eines Tasks: %1, zuvor %2.</translation>
    </message>
    <message>
        <source>The same work holds %1 more memory.</source>
        <translation>Dieselbe Arbeit belegt %1 mehr Speicher.</translation>
    </message>
    <message>
        <source>The same work holds %1 less memory.</source>
        <translation>Dieselbe Arbeit belegt %1 weniger Speicher.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Runner-up: %1.</source>
        <translation>An zweiter Stelle: %1.</translation>
    </message>
    <message>
        <source>Fixes, in the order to try</source>
        <translation>Fixes, in empfohlener Reihenfolge</translation>
    </message>
    <message>
        <source>Would not help: %1.</source>
        <translation>Würde nicht helfen: %1.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Fix checklist</source>
        <translation>Fix-Checkliste</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Probiert</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>%1 GiB-hours</source>
        <translation>%1 GiB-Stunden</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>No setting changed</source>
        <translation>Keine Einstellung geändert</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Memory held</source>
        <translation>Belegter Speicher</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <translation>%1, Versuch %2</translation>
    </message>
    <message>
        <source>Try first: %1.</source>
        <translation>Zuerst probieren: %1.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Why the data did not fit</source>
        <translation>Warum die Daten nicht passten</translation>
    </message>
    <message>
        <source>Where the memory went</source>
        <translation>Wo der Speicher blieb</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>Der Fix</translation>
    </message>
    <message>
        <source>The rerun</source>
        <translation>Der Folgelauf</translation>
    </message>
    <message>
        <source>Step %1, %2</source>
        <translation>Schritt %1, %2</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Task %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences in a row</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a step&apos;s state, and the reason</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The name must end in .html, .pdf, .md or .headroom.</source>
        <translation>Der Name muss auf .html, .pdf, .md oder .headroom enden.</translation>
    </message>
    <message>
        <source>That file is one of the logs.</source>
        <translation>Diese Datei ist eines der Logs.</translation>
    </message>
    <message>
        <source>The stage has only %1 partitions, and every one failed.</source>
        <translation>Die Stage hat nur %1 Partitionen, und jede ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The error speaks of memory, but names none of Spark&apos;s limits. It may come from a library or another service.</source>
        <translation>Der Fehler spricht von Speicher, nennt aber keine von Sparks Grenzen. Er kann aus einer Bibliothek oder einem anderen Dienst stammen.</translation>
    </message>
    <message>
        <source>an error about memory</source>
        <translation>ein Fehler, der den Speicher betrifft</translation>
    </message>
    <message>
        <source>Exit code 134 is any abort: a crash in native code, or a native allocation that failed.</source>
        <translation>Exit-Code 134 ist jeder Abbruch: ein Absturz in nativem Code oder eine fehlgeschlagene native Speicheranforderung.</translation>
    </message>
    <message>
        <source>Its task had read that much when it failed.</source>
        <translation>So viel hatte ihr Task gelesen, als er scheiterte.</translation>
    </message>
    <message>
        <source>That would mean:</source>
        <translation>Das hieße:</translation>
    </message>
    <message>
        <source>Then needs %1 of %2: may fit.</source>
        <translation>Braucht dann %1 von %2: passt evtl.</translation>
    </message>
    <message>
        <source>Then needs %1 of %2: fits.</source>
        <translation>Braucht dann %1 von %2: passt.</translation>
    </message>
    <message>
        <source>Then needs %1 of %2: too much.</source>
        <translation>Braucht dann %1 von %2: zu viel.</translation>
    </message>
    <message>
        <source>These logs do not show the present heap. Try twice its size.</source>
        <translation>Diese Logs zeigen den aktuellen Heap nicht. Probieren Sie die doppelte Größe.</translation>
    </message>
    <message>
        <source>Raise spark.executor.memory or spark.driver.memory, whichever process this was</source>
        <translation>Je nach Prozess spark.executor.memory oder spark.driver.memory erhöhen</translation>
    </message>
    <message>
        <source>That is what the ledger adds up to, with room for what it cannot see.</source>
        <translation>Das ergibt die Bilanz, mit Reserve für das, was sie nicht erfasst.</translation>
    </message>
    <message>
        <source>The job would only run longer before it fails.</source>
        <translation>Der Job liefe nur länger, bevor er scheitert.</translation>
    </message>
    <message>
        <source>%1 was measured outside the heap. This adds half as much again, and %2 for the JVM.</source>
        <translation>Außerhalb des Heaps wurden %1 gemessen. Dazu kommen noch einmal die Hälfte sowie %2 für die JVM.</translation>
    </message>
    <message>
        <source>The container now leaves %1 beside the heap. Logs show that this was too little, not by how much.</source>
        <translation>Der Container lässt derzeit %1 neben dem Heap. Die Logs zeigen, dass das zu wenig war, aber nicht, um wie viel.</translation>
    </message>
    <message>
        <source>Give the driver&apos;s machine or container more memory</source>
        <translation>Dem Rechner oder Container des Drivers mehr Speicher geben</translation>
    </message>
    <message>
        <source>Give the application master more memory</source>
        <translation>Dem Application Master mehr Speicher geben</translation>
    </message>
    <message>
        <source>In client mode it is not the driver, and has settings of its own: spark.yarn.am.memory and spark.yarn.am.memoryOverhead.</source>
        <translation>Im Client-Modus ist er nicht der Driver und hat eigene Einstellungen: spark.yarn.am.memory und spark.yarn.am.memoryOverhead.</translation>
    </message>
    <message>
        <source>Raise %1 to %2</source>
        <translation>%1 auf %2 erhöhen</translation>
    </message>
    <message>
        <source>These logs do not show how large the whole result is. The driver&apos;s heap must hold it several times over.</source>
        <translation>Diese Logs zeigen nicht, wie groß das ganze Ergebnis ist. Es muss mehrfach in den Heap des Drivers passen.</translation>
    </message>
    <message>
        <source>The JVM caps direct memory by its own option, and without that at the size of the heap.</source>
        <translation>Die JVM begrenzt Direct Memory über eine eigene Option, und ohne diese auf die Größe des Heaps.</translation>
    </message>
    <message>
        <source>Put less on each GPU at once</source>
        <translation>Jeder GPU weniger auf einmal geben</translation>
    </message>
    <message>
        <source>Raise spark.task.resource.gpu.amount, or shrink the batches. With RAPIDS beside another library, lower spark.rapids.memory.gpu.allocFraction.</source>
        <translation>Erhöhen Sie spark.task.resource.gpu.amount, oder verkleinern Sie die Batches. Läuft RAPIDS neben einer anderen Bibliothek, senken Sie spark.rapids.memory.gpu.allocFraction.</translation>
    </message>
    <message>
        <source>Only if the node&apos;s log or the pod&apos;s status shows a kill for memory.</source>
        <translation>Nur wenn das Log des Knotens oder der Status des Pods einen Kill wegen Speichermangels zeigt.</translation>
    </message>
    <message>
        <source>Only if the process&apos;s own output shows a full heap.</source>
        <translation>Nur wenn die Ausgabe des Prozesses selbst einen vollen Heap zeigt.</translation>
    </message>
    <message>
        <source>No heap lifts this limit.</source>
        <translation>Kein Heap hebt dieses Limit auf.</translation>
    </message>
    <message>
        <source>Keep every single value, row and block under 2 GiB</source>
        <translation>Jeden Wert, jede Zeile und jeden Block unter 2 GiB halten</translation>
    </message>
    <message>
        <source>Java cannot make a larger array. Divide the data before it reaches the frame that failed.</source>
        <translation>Java kann kein größeres Array anlegen. Teilen Sie die Daten, bevor sie den gescheiterten Frame erreichen.</translation>
    </message>
    <message>
        <source>The limit is divided among the executor&apos;s cores, and counts address space rather than memory in use.</source>
        <translation>Das Limit wird auf die Kerne des Executors aufgeteilt und zählt Adressraum, nicht belegten Speicher.</translation>
    </message>
    <message>
        <source>The JVM may fill it, which leaves little more room outside, at a higher price.</source>
        <translation>Die JVM kann ihn füllen; außerhalb bleibt dann kaum mehr Platz, bei höheren Kosten.</translation>
    </message>
    <message>
        <source>This stage runs under resource profile %1, which overrides the setting: ask for %2 there.</source>
        <translation>Diese Stage läuft mit dem Ressourcenprofil %1, das Vorrang vor der Einstellung hat: Fordern Sie dort %2 an.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>two steps of one fix</comment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>One serialised object, often a task&apos;s whole result, must fit this buffer. It grows only as needed, and cannot be set to 2 GiB.</source>
        <translation>Ein serialisiertes Objekt, oft das ganze Ergebnis eines Tasks, muss in diesen Puffer passen. Er wächst nur bei Bedarf und lässt sich nicht auf 2 GiB setzen.</translation>
    </message>
    <message>
        <source>Return or store less in one piece</source>
        <translation>Weniger am Stück zurückgeben oder speichern</translation>
    </message>
    <message>
        <source>More partitions make each task&apos;s result smaller. Writing from the executors returns nothing.</source>
        <translation>Mehr Partitionen verkleinern das Ergebnis jedes Tasks. Schreiben die Executors selbst, wird nichts zurückgegeben.</translation>
    </message>
    <message>
        <source>It is a plain number of MiB, at most 2047.</source>
        <translation>Der Wert ist eine reine Zahl in MiB, höchstens 2047.</translation>
    </message>
    <message>
        <source>Send less inside each task</source>
        <translation>Mit jedem Task weniger mitsenden</translation>
    </message>
    <message>
        <source>Data from parallelize or createDataFrame travels with its task. Give it more partitions, broadcast it, or read it from a file.</source>
        <translation>Daten aus parallelize oder createDataFrame werden mit ihrem Task verschickt. Nutzen Sie mehr Partitionen oder einen Broadcast, oder lesen Sie sie aus einer Datei.</translation>
    </message>
    <message>
        <source>Give the executors more local disk</source>
        <translation>Den Executors mehr lokalen Plattenplatz geben</translation>
    </message>
    <message>
        <source>Spills and shuffle files go to YARN&apos;s yarn.nodemanager.local-dirs. More executors on more nodes divide them.</source>
        <translation>Spills und Shuffle-Dateien landen in YARNs yarn.nodemanager.local-dirs. Mit mehr Executors auf mehr Knoten verteilen sie sich.</translation>
    </message>
    <message>
        <source>Spills and shuffle files go to spark.local.dir or SPARK_LOCAL_DIRS, on Kubernetes to a volume named spark-local-dir-*. More executors on more nodes divide them.</source>
        <translation>Spills und Shuffle-Dateien landen in spark.local.dir oder SPARK_LOCAL_DIRS, auf Kubernetes in einem Volume namens spark-local-dir-*. Mit mehr Executors auf mehr Knoten verteilen sie sich.</translation>
    </message>
    <message>
        <source>Shuffle files are written to disk however large the heap is.</source>
        <translation>Shuffle-Dateien werden auf die Platte geschrieben, egal wie groß der Heap ist.</translation>
    </message>
    <message>
        <source>Send less in one message, or raise the receiver&apos;s limit</source>
        <translation>Weniger je Nachricht senden oder das Limit des Empfängers erhöhen</translation>
    </message>
    <message>
        <source>A Spark Connect server takes up to spark.connect.grpc.maxInboundMessageSize, and a client 128 MiB unless its channel sets grpc.max_receive_message_length. A single row is never divided.</source>
        <translation>Ein Server für Spark Connect nimmt bis zu spark.connect.grpc.maxInboundMessageSize an, ein Client 128 MiB, sofern sein Channel nicht grpc.max_receive_message_length setzt. Eine einzelne Zeile wird nie geteilt.</translation>
    </message>
    <message>
        <source>Mend the error that the spill met</source>
        <translation>Den beim Spill aufgetretenen Fehler beheben</translation>
    </message>
    <message>
        <source>Spark wraps any I/O error of a spill in its memory error. Check the local folders, and for too many open files raise ulimit -n.</source>
        <translation>Spark verpackt jeden I/O-Fehler eines Spills in seinen Speicherfehler. Prüfen Sie die lokalen Ordner, und erhöhen Sie bei zu vielen offenen Dateien ulimit -n.</translation>
    </message>
    <message>
        <source>Ask for a smaller container, or raise YARN&apos;s largest</source>
        <translation>Kleineren Container anfordern oder YARNs Maximum erhöhen</translation>
    </message>
    <message>
        <source>Heap and overhead together must fit yarn.scheduler.maximum-allocation-mb and yarn.nodemanager.resource.memory-mb.</source>
        <translation>Heap und Overhead müssen zusammen in yarn.scheduler.maximum-allocation-mb und yarn.nodemanager.resource.memory-mb passen.</translation>
    </message>
    <message>
        <source>Give the heap at least 450 MiB, with a unit</source>
        <translation>Dem Heap mindestens 450 MiB geben, mit Einheit</translation>
    </message>
    <message>
        <source>Write spark.driver.memory or spark.executor.memory as 1g or 512m: a bare number may be read as bytes.</source>
        <translation>Schreiben Sie spark.driver.memory oder spark.executor.memory als 1g oder 512m: Eine Zahl ohne Einheit kann als Bytes gelesen werden.</translation>
    </message>
    <message>
        <source>Raise spark.sql.broadcastTimeout, or do not broadcast this table</source>
        <translation>spark.sql.broadcastTimeout erhöhen oder auf den Broadcast dieser Tabelle verzichten</translation>
    </message>
    <message>
        <source>The time includes computing the table. spark.sql.autoBroadcastJoinThreshold=-1 stops broadcasts that no hint asks for.</source>
        <translation>Die Zeit schließt das Berechnen der Tabelle ein. spark.sql.autoBroadcastJoinThreshold=-1 verhindert Broadcasts, die kein Hint verlangt.</translation>
    </message>
    <message>
        <source>No operator, frame or size points to it.</source>
        <translation>Kein Operator, kein Frame und keine Größe weist darauf hin.</translation>
    </message>
    <message>
        <source>Limit certain</source>
        <translation>Limit sicher</translation>
    </message>
    <message>
        <source>Limit inferred</source>
        <translation>Limit abgeleitet</translation>
    </message>
    <message>
        <source>Limit suspected</source>
        <translation>Limit vermutet</translation>
    </message>
    <message>
        <source>%1, cause inferred</source>
        <translation>%1, Ursache abgeleitet</translation>
    </message>
    <message>
        <source>%1, cause suspected</source>
        <translation>%1, Ursache vermutet</translation>
    </message>
    <message>
        <source>a JVM</source>
        <translation>eine JVM</translation>
    </message>
    <message>
        <source>Stage %1 also ran out of memory (%2), but its work was done on a retry.</source>
        <translation>Auch Stage %1 ging der Speicher aus (%2), doch ein erneuter Versuch erledigte ihre Arbeit.</translation>
    </message>
    <message>
        <source>Memory also ran out at another time (%1), but the run went on.</source>
        <translation>Der Speicher ging auch zu einem anderen Zeitpunkt aus (%1), doch der Lauf ging weiter.</translation>
    </message>
    <message>
        <source>A node ran short of memory and evicted a pod</source>
        <translation>Ein Knoten verdrängte wegen Speichermangels einen Pod</translation>
    </message>
    <message>
        <source>YARN&apos;s application master outgrew its container</source>
        <translation>YARNs Application Master sprengte seinen Container</translation>
    </message>
    <message>
        <source>A GPU&apos;s memory ran out</source>
        <translation>Der Speicher einer GPU lief voll</translation>
    </message>
    <message>
        <source>The driver reached a fixed size limit (%1)</source>
        <translation>Der Driver erreichte ein festes Größenlimit (%1)</translation>
    </message>
    <message>
        <source>A task reached a fixed size limit (%1)</source>
        <translation>Ein Task erreichte ein festes Größenlimit (%1)</translation>
    </message>
    <message>
        <source>A process ran out of memory</source>
        <translation>Einem Prozess ging der Speicher aus</translation>
    </message>
    <message>
        <source>The text does not name the process. This is the one that usually does such work.</source>
        <translation>Der Text nennt den Prozess nicht. Üblicherweise erledigt dieser solche Arbeit.</translation>
    </message>
    <message>
        <source>An executor was killed with exit code 137 after RocksDB had taken %1 outside its heap.</source>
        <translation>Ein Executor wurde mit Exit-Code 137 gekillt, nachdem RocksDB %1 außerhalb seines Heaps belegt hatte.</translation>
    </message>
    <message>
        <source>The GC log ends in full collections that leave %1 of a %2 heap in use.</source>
        <translation>Das GC-Log endet mit Full GCs, nach denen %1 eines Heaps von %2 belegt bleiben.</translation>
    </message>
    <message>
        <source>can spill, so not counted</source>
        <translation>Spill möglich, zählt daher nicht</translation>
    </message>
    <message>
        <source>%1 tasks × %2</source>
        <translation>%1 Tasks × %2</translation>
    </message>
    <message>
        <source>%1 · measured</source>
        <translation>%1 · gemessen</translation>
    </message>
    <message>
        <source>%1 · inferred</source>
        <translation>%1 · abgeleitet</translation>
    </message>
    <message>
        <source>%1 · assumed</source>
        <translation>%1 · angenommen</translation>
    </message>
    <message>
        <source>Rewrite NOT IN as NOT EXISTS, or a left_anti join</source>
        <translation>NOT IN als NOT EXISTS oder left_anti-Join schreiben</translation>
    </message>
    <message>
        <source>Spark broadcasts the subquery of NOT IN whatever its size. NOT EXISTS can use a sort-merge join.</source>
        <translation>Spark verteilt die Unterabfrage von NOT IN per Broadcast, egal wie groß sie ist. NOT EXISTS kann einen Sort-Merge-Join nutzen.</translation>
    </message>
    <message>
        <source>The rows are the same only if no key is null.</source>
        <translation>Die Zeilen bleiben nur dieselben, wenn kein Schlüssel NULL ist.</translation>
    </message>
    <message>
        <source>Spark has no other plan for this join.</source>
        <translation>Spark hat für diesen Join keinen anderen Plan.</translation>
    </message>
    <message>
        <source>Give the join an equality to match on</source>
        <translation>Dem Join eine Gleichheitsbedingung geben</translation>
    </message>
    <message>
        <source>Without one, Spark compares every pair of rows and holds one side whole. For a range, also join on a bucket of the value.</source>
        <translation>Ohne sie vergleicht Spark jedes Zeilenpaar und hält eine Seite ganz. Joinen Sie bei einem Bereich zusätzlich über einen Bucket des Werts.</translation>
    </message>
    <message>
        <source>Spark compares its threshold with an estimate from the files. In memory the table is many times larger. A hint in the code overrides this setting.</source>
        <translation>Spark vergleicht seinen Schwellwert mit einer Schätzung anhand der Dateien. Im Speicher ist die Tabelle um ein Vielfaches größer. Ein Hint im Code hat Vorrang vor dieser Einstellung.</translation>
    </message>
    <message>
        <source>A broadcast takes %1 in memory, and every heap holds a copy.</source>
        <translation>Ein Broadcast belegt %1 im Speicher, und jeder Heap hält eine Kopie.</translation>
    </message>
    <message>
        <source>Every process holds a broadcast variable whole.</source>
        <translation>Jeder Prozess hält eine Broadcast-Variable ganz.</translation>
    </message>
    <message>
        <source>The job cached %1 datasets one after another, and never unpersisted them.</source>
        <translation>Der Job cachte nacheinander %1 Datasets und gab sie nie mit unpersist frei.</translation>
    </message>
    <message>
        <source>each round caches data that is never released</source>
        <translation>Jede Runde cacht Daten, die nie freigegeben werden</translation>
    </message>
    <message>
        <source>A cached partition is one block, and this one passed 2 GiB.</source>
        <translation>Eine gecachte Partition ist ein einziger Block, und dieser überstieg 2 GiB.</translation>
    </message>
    <message>
        <source>a partition is too large for it</source>
        <translation>Eine Partition ist dafür zu groß</translation>
    </message>
    <message>
        <source>Cached blocks took %1 of one heap.</source>
        <translation>Gecachte Blöcke belegten %1 eines Heaps.</translation>
    </message>
    <message>
        <source>Call unpersist() at the end of each round</source>
        <translation>Am Ende jeder Runde unpersist() aufrufen</translation>
    </message>
    <message>
        <source>Spark keeps a cached DataFrame, and its plan, until it is told to let go.</source>
        <translation>Spark behält einen gecachten DataFrame samt Plan, bis er ausdrücklich freigegeben wird.</translation>
    </message>
    <message>
        <source>Build a DataFrame&apos;s cache %1 rows at a time</source>
        <translation>Den DataFrame-Cache mit je %1 Zeilen aufbauen</translation>
    </message>
    <message>
        <source>Each batch is built whole on the heap before Spark counts it, at any storage level.</source>
        <translation>Jeder Batch entsteht komplett auf dem Heap, bevor Spark ihn erfasst, bei jedem Storage-Level.</translation>
    </message>
    <message>
        <source>One join key&apos;s rows</source>
        <translation>Zeilen eines Join-Schlüssels</translation>
    </message>
    <message>
        <source>Hash join table</source>
        <translation>Hash-Join-Tabelle</translation>
    </message>
    <message>
        <source>More partitions</source>
        <translation>Mehr Partitionen</translation>
    </message>
    <message>
        <source>The model and its statistics are as large for a small partition as for a large one.</source>
        <translation>Das Modell und seine Statistiken sind bei einer kleinen Partition so groß wie bei einer großen.</translation>
    </message>
    <message>
        <source>The JVM&apos;s resident memory reached %1, with a heap of %2.</source>
        <translation>Der residente Speicher der JVM erreichte %1, bei einem Heap von %2.</translation>
    </message>
    <message>
        <source>A node that runs short evicts first the pods that use more than they asked for.</source>
        <translation>Ein Knoten mit Speichermangel verdrängt zuerst die Pods, die mehr nutzen, als sie angefordert haben.</translation>
    </message>
    <message>
        <source>the node was short, and the pod may have asked for too little</source>
        <translation>Dem Knoten fehlte Speicher, und der Pod forderte womöglich zu wenig an</translation>
    </message>
    <message>
        <source>The trace shows where memory ran out: %1.</source>
        <translation>Der Stacktrace zeigt, wo der Speicher ausging: %1.</translation>
    </message>
    <message>
        <source>The job that was running belongs to: %1.</source>
        <translation>Der gerade laufende Job gehört zu: %1.</translation>
    </message>
    <message>
        <source>Memory ran out while one key&apos;s rows were being held.</source>
        <translation>Der Speicher ging aus, während die Zeilen eines Schlüssels gehalten wurden.</translation>
    </message>
    <message>
        <source>One of the last plans has %1 operators; the first had %2.</source>
        <translation>Einer der letzten Pläne hat %1 Operatoren; der erste hatte %2.</translation>
    </message>
    <message>
        <source>Stop Spark from inferring filters</source>
        <translation>Spark keine Filter ableiten lassen</translation>
    </message>
    <message>
        <source>This helps if the trace has frames about constraints, whose number grows with every alias of a column.</source>
        <translation>Das hilft, wenn der Stacktrace Frames zu Constraints enthält; deren Zahl wächst mit jedem Alias einer Spalte.</translation>
    </message>
    <message>
        <source>A batch now holds up to %1 rows: this is %2 smaller.</source>
        <translation>Ein Batch hält derzeit bis zu %1 Zeilen; so wird er %2 kleiner.</translation>
    </message>
    <message>
        <source>A batch now holds a whole partition.</source>
        <translation>Ein Batch hält derzeit eine ganze Partition.</translation>
    </message>
    <message>
        <source>Direct memory, where Arrow builds its batches, is capped at %1.</source>
        <translation>Direct Memory, in dem Arrow seine Batches aufbaut, ist auf %1 begrenzt.</translation>
    </message>
    <message>
        <source>The JVM builds each batch for Python whole, with a fixed number of rows.</source>
        <translation>Die JVM baut jeden Batch für Python komplett auf, mit fester Zeilenzahl.</translation>
    </message>
    <message>
        <source>a batch of rows for Python is too large</source>
        <translation>Ein Batch von Zeilen für Python ist zu groß</translation>
    </message>
    <message>
        <source>Python took %1 outside the heap</source>
        <translation>Python belegte %1 außerhalb des Heaps</translation>
    </message>
    <message>
        <source>Python workers</source>
        <translation>Python-Worker</translation>
    </message>
    <message>
        <source>Python&apos;s resident memory reached %1.</source>
        <translation>Pythons residenter Speicher erreichte %1.</translation>
    </message>
    <message>
        <source>One column of a batch asked for %1.</source>
        <translation>Eine Spalte eines Batches forderte %1 an.</translation>
    </message>
    <message>
        <source>This function gets each group whole.</source>
        <translation>Diese Funktion erhält jede Gruppe als Ganzes.</translation>
    </message>
    <message>
        <source>Smaller Arrow batches</source>
        <translation>Kleinere Arrow-Batches</translation>
    </message>
    <message>
        <source>each row group goes whole to one task</source>
        <translation>Jede Row Group geht als Ganzes an einen Task</translation>
    </message>
    <message>
        <source>%1 of the %2 finished tasks read no record.</source>
        <translation>%1 der %2 fertigen Tasks lasen keinen Datensatz.</translation>
    </message>
    <message>
        <source>One task read %1, although a split is at most %2.</source>
        <translation>Ein Task las %1, obwohl ein Split höchstens %2 groß ist.</translation>
    </message>
    <message>
        <source>The reader&apos;s batch of rows</source>
        <translation>Zeilen-Batch des Readers</translation>
    </message>
    <message>
        <source>The vectorized reader holds a fixed number of rows at once, however long they are.</source>
        <translation>Der vektorisierte Reader hält eine feste Zahl von Zeilen zugleich, egal wie lang sie sind.</translation>
    </message>
    <message>
        <source>a batch of long values does not fit the reader</source>
        <translation>Ein Batch langer Werte passt nicht in den Reader</translation>
    </message>
    <message>
        <source>Read %1 rows at a time</source>
        <translation>Jeweils %1 Zeilen lesen</translation>
    </message>
    <message>
        <source>Read row by row</source>
        <translation>Zeilenweise lesen</translation>
    </message>
    <message>
        <source>The reader then holds one row, and is slower.</source>
        <translation>Der Reader hält dann nur eine Zeile und ist langsamer.</translation>
    </message>
    <message>
        <source>A batch is as large in a small partition as in a large one.</source>
        <translation>Ein Batch ist in einer kleinen Partition so groß wie in einer großen.</translation>
    </message>
    <message>
        <source>Row groups being read</source>
        <translation>Gerade gelesene Row Groups</translation>
    </message>
    <message>
        <source>Smaller splits, or a repartition</source>
        <translation>Kleinere Splits oder ein repartition</translation>
    </message>
    <message>
        <source>A row group is never divided, and is read before any repartition.</source>
        <translation>Eine Row Group wird nie geteilt und vor jedem repartition gelesen.</translation>
    </message>
    <message>
        <source>The failed task had read %1 for its first record.</source>
        <translation>Der gescheiterte Task hatte für seinen ersten Datensatz %1 gelesen.</translation>
    </message>
    <message>
        <source>The stage reads a source that Spark cannot divide among tasks.</source>
        <translation>Die Stage liest eine Quelle, die Spark nicht auf Tasks verteilen kann.</translation>
    </message>
    <message>
        <source>A task read up to %1, as stored.</source>
        <translation>Ein Task las bis zu %1 (gespeicherte Größe).</translation>
    </message>
    <message>
        <source>Use fewer partitions</source>
        <translation>Weniger Partitionen nutzen</translation>
    </message>
    <message>
        <source>Spark keeps a record for every task, and a size for every pair of a map task and a partition.</source>
        <translation>Spark hält einen Eintrag für jeden Task und eine Größe für jedes Paar aus Map-Task und Partition.</translation>
    </message>
    <message>
        <source>The tasks of a job that collects no rows returned %1, as accumulators do.</source>
        <translation>Die Tasks eines Jobs, der keine Zeilen einsammelt, lieferten %1 zurück, wie es bei Akkumulatoren vorkommt.</translation>
    </message>
    <message>
        <source>The driver of a stream ran out, and no trace shows what it was doing.</source>
        <translation>Dem Driver eines Streams ging der Speicher aus, und kein Stacktrace zeigt, was er gerade tat.</translation>
    </message>
    <message>
        <source>A task&apos;s code and data take %1.</source>
        <translation>Code und Daten eines Tasks belegen %1.</translation>
    </message>
    <message>
        <source>Each task keeps several blocks in flight, and takes one of up to 200 MiB into memory whole.</source>
        <translation>Jeder Task holt mehrere Blöcke zugleich und lädt einen Block von bis zu 200 MiB ganz in den Speicher.</translation>
    </message>
    <message>
        <source>Shuffle blocks in flight lie outside the heap.</source>
        <translation>Shuffle-Blöcke im Transfer liegen außerhalb des Heaps.</translation>
    </message>
    <message>
        <source>shuffle blocks in flight filled it</source>
        <translation>Shuffle-Blöcke im Transfer füllten den Speicher</translation>
    </message>
    <message>
        <source>Each task keeps its first %1 rows in order, and cannot spill them.</source>
        <translation>Jeder Task hält seine ersten %1 Zeilen sortiert und kann sie nicht auslagern.</translation>
    </message>
    <message>
        <source>These logs hold too few progress reports to show whether the state grows.</source>
        <translation>Diese Logs enthalten zu wenige Fortschrittsberichte, um zu zeigen, ob der State wächst.</translation>
    </message>
    <message>
        <source>The state stays at about %1 rows.</source>
        <translation>Der State bleibt bei etwa %1 Zeilen.</translation>
    </message>
    <message>
        <source>The state grew from %1 to %2 rows in %3 batches.</source>
        <translation>Der State wuchs in %3 Batches von %1 auf %2 Zeilen.</translation>
    </message>
    <message>
        <source>The watermark has removed no row.</source>
        <translation>Das Watermark hat keine Zeile entfernt.</translation>
    </message>
    <message>
        <source>The query has no watermark, and no row was ever removed.</source>
        <translation>Die Abfrage hat kein Watermark, und es wurde nie eine Zeile entfernt.</translation>
    </message>
    <message>
        <source>the stream&apos;s state grows with every batch</source>
        <translation>Der State des Streams wächst mit jedem Batch</translation>
    </message>
    <message>
        <source>RocksDB&apos;s buffers and caches</source>
        <translation>Puffer und Caches von RocksDB</translation>
    </message>
    <message>
        <source>RocksDB keeps write buffers and a cache for each state partition, outside the heap and without a limit.</source>
        <translation>RocksDB hält für jede State-Partition Schreibpuffer und einen Cache, außerhalb des Heaps und ohne Limit.</translation>
    </message>
    <message>
        <source>The last progress report gives %1 for the state.</source>
        <translation>Der letzte Fortschrittsbericht nennt %1 für den State.</translation>
    </message>
    <message>
        <source>RocksDB&apos;s native memory outgrew the overhead</source>
        <translation>Der native Speicher von RocksDB überstieg den Overhead</translation>
    </message>
    <message>
        <source>Put a limit on RocksDB&apos;s memory</source>
        <translation>Den Speicher von RocksDB begrenzen</translation>
    </message>
    <message>
        <source>All state stores of an executor then share one budget, which must fit the overhead beside the JVM&apos;s own needs.</source>
        <translation>Alle State Stores eines Executors teilen sich dann ein Budget, das neben dem Eigenbedarf der JVM in den Overhead passen muss.</translation>
    </message>
    <message>
        <source>Give the state a timeout</source>
        <translation>Dem State ein Timeout geben</translation>
    </message>
    <message>
        <source>A key stays until the update function or a timeout removes it.</source>
        <translation>Ein Schlüssel bleibt, bis die Update-Funktion oder ein Timeout ihn entfernt.</translation>
    </message>
    <message>
        <source>A key that comes back later starts afresh.</source>
        <translation>Ein Schlüssel, der später wiederkommt, beginnt von vorn.</translation>
    </message>
    <message>
        <source>Keep the state in RocksDB</source>
        <translation>Den State in RocksDB halten</translation>
    </message>
    <message>
        <source>It then lies on disk instead of the heap. A checkpoint fixes its state store, so this needs a new checkpoint folder.</source>
        <translation>Er liegt dann auf der Platte statt im Heap. Ein Checkpoint legt seinen State Store fest, daher ist ein neuer Checkpoint-Ordner nötig.</translation>
    </message>
    <message>
        <source>With a new checkpoint, the stream starts again without its state.</source>
        <translation>Mit einem neuen Checkpoint startet der Stream ohne seinen State neu.</translation>
    </message>
    <message>
        <source>Let a watermark or a timeout remove old state</source>
        <translation>Alten State per Watermark oder Timeout entfernen</translation>
    </message>
    <message>
        <source>Only this stops the growth. The event time must be among the keys, or for a join in its condition, and complete output mode removes nothing.</source>
        <translation>Nur das stoppt das Wachstum. Die Event-Zeit muss zu den Schlüsseln gehören oder bei einem Join in dessen Bedingung stehen, und der Ausgabemodus complete entfernt nichts.</translation>
    </message>
    <message>
        <source>Rows that arrive after the watermark are dropped, and a key that comes back with another time counts as new.</source>
        <translation>Zeilen, die nach dem Watermark eintreffen, werden verworfen, und ein Schlüssel, der mit anderer Zeit wiederkommt, gilt als neu.</translation>
    </message>
    <message>
        <source>An executor keeps the state of all its partitions, and the checkpoint fixes their number.</source>
        <translation>Ein Executor hält den State all seiner Partitionen, und der Checkpoint legt deren Zahl fest.</translation>
    </message>
    <message>
        <source>The state has %1 rows of about %2 each.</source>
        <translation>Der State hat %1 Zeilen zu je etwa %2.</translation>
    </message>
    <message>
        <source>The stage keeps a stream&apos;s state in the heap.</source>
        <translation>Die Stage hält den State eines Streams im Heap.</translation>
    </message>
    <message>
        <source>the stream&apos;s state is steady, but too large for it</source>
        <translation>Der State des Streams ist stabil, aber dafür zu groß</translation>
    </message>
    <message>
        <source>Objects that no log names</source>
        <translation>Objekte, die kein Log nennt</translation>
    </message>
    <message>
        <source>The buffer of a single row passed 2 GiB.</source>
        <translation>Der Puffer einer einzelnen Zeile überstieg 2 GiB.</translation>
    </message>
    <message>
        <source>single rows are too large</source>
        <translation>Einzelne Zeilen sind zu groß</translation>
    </message>
    <message>
        <source>Memory ran out while the buffer of a single row was growing.</source>
        <translation>Der Speicher ging aus, während der Puffer einer einzelnen Zeile wuchs.</translation>
    </message>
    <message>
        <source>A task put more into one buffer than Java or Spark allows.</source>
        <translation>Ein Task schrieb mehr in einen Puffer, als Java oder Spark erlaubt.</translation>
    </message>
    <message>
        <source>An operator could not get memory for its rows, even after spilling.</source>
        <translation>Ein Operator bekam selbst nach einem Spill keinen Speicher für seine Zeilen.</translation>
    </message>
    <message>
        <source>Make this code keep less at a time</source>
        <translation>Diesen Code weniger auf einmal halten lassen</translation>
    </message>
    <message>
        <source>Spark can neither count nor spill the job&apos;s own objects. Work through an iterator instead of a list, and load shared data once for each process.</source>
        <translation>Die eigenen Objekte des Jobs kann Spark weder erfassen noch auslagern. Arbeiten Sie mit einem Iterator statt einer Liste, und laden Sie gemeinsame Daten einmal je Prozess.</translation>
    </message>
    <message>
        <source>An open file buffers up to a row group.</source>
        <translation>Eine offene Datei puffert bis zu einer Row Group.</translation>
    </message>
    <message>
        <source>%1 lets each open file buffer %2.</source>
        <translation>%1 lässt jede offene Datei %2 puffern.</translation>
    </message>
    <message>
        <source>each task buffers a very large row group</source>
        <translation>Jeder Task puffert eine sehr große Row Group</translation>
    </message>
    <message>
        <source>Write row groups of %1</source>
        <translation>Row Groups von %1 schreiben</translation>
    </message>
    <message>
        <source>A writer keeps a whole row group in the heap before it writes any of it.</source>
        <translation>Ein Writer hält eine ganze Row Group im Heap, bevor er etwas davon schreibt.</translation>
    </message>
    <message>
        <source>%1 lets each task keep %2 files open.</source>
        <translation>%1 lässt jeden Task %2 Dateien offen halten.</translation>
    </message>
    <message>
        <source>The task kept a file open for each partition that it had met.</source>
        <translation>Der Task hielt für jede Partition, auf die er gestoßen war, eine Datei offen.</translation>
    </message>
    <message>
        <source>Open output files</source>
        <translation>Offene Ausgabedateien</translation>
    </message>
    <message>
        <source>Parquet counted %1 open writers in one heap.</source>
        <translation>Parquet zählte %1 offene Writer in einem Heap.</translation>
    </message>
    <message>
        <source>each task keeps many output files open</source>
        <translation>Jeder Task hält viele Ausgabedateien offen</translation>
    </message>
    <message>
        <source>Write one file at a time</source>
        <translation>Jeweils nur eine Datei schreiben</translation>
    </message>
    <message>
        <source>This is the default: Spark then sorts a task&apos;s rows by partition, and closes each file before the next.</source>
        <translation>Das ist der Standard: Spark sortiert die Zeilen eines Tasks dann nach Partition und schließt jede Datei vor der nächsten.</translation>
    </message>
    <message>
        <source>Spark and the JVM</source>
        <translation>Spark und die JVM</translation>
    </message>
    <message>
        <source>What a Spark process holds before any work.</source>
        <translation>Was ein Spark-Prozess schon ohne Arbeit belegt.</translation>
    </message>
    <message>
        <source>The JVM, with its heap</source>
        <translation>Die JVM samt Heap</translation>
    </message>
    <message>
        <source>A JVM takes up to its heap, and some more for its code and threads.</source>
        <translation>Eine JVM belegt bis zur Größe ihres Heaps, dazu etwas für Code und Threads.</translation>
    </message>
    <message>
        <source>The JVM&apos;s resident memory reached %1.</source>
        <translation>Der residente Speicher der JVM erreichte %1.</translation>
    </message>
    <message>
        <source>Kept from earlier work</source>
        <translation>Reste früherer Arbeit</translation>
    </message>
    <message>
        <source>What stays in the heap rose steadily from %1 to %2.</source>
        <translation>Was im Heap bleibt, stieg stetig von %1 auf %2.</translation>
    </message>
    <message>
        <source>something is kept from each job or batch</source>
        <translation>Von jedem Job oder Batch bleibt etwas zurück</translation>
    </message>
    <message>
        <source>Release what each round keeps</source>
        <translation>Freigeben, was jede Runde behält</translation>
    </message>
    <message>
        <source>Look for caches, broadcast variables, temporary views and lists that a loop or a batch adds to. A heap dump shows which.</source>
        <translation>Suchen Sie nach Caches, Broadcast-Variablen, temporären Views und Listen, die mit jeder Schleife oder jedem Batch wachsen. Ein Heap-Dump zeigt, welche es sind.</translation>
    </message>
    <message>
        <source>These logs show what held the memory, but not how much.</source>
        <translation>Diese Logs zeigen, was den Speicher belegte, aber nicht, wie viel.</translation>
    </message>
    <message>
        <source>Nothing here holds memory that it cannot give back.</source>
        <translation>Nichts hier belegt Speicher, den es nicht wieder freigeben kann.</translation>
    </message>
    <message>
        <source>Needs %1; the limit is %2.</source>
        <translation>Braucht %1; das Limit ist %2.</translation>
    </message>
    <message>
        <source>Needs %1.</source>
        <translation>Braucht %1.</translation>
    </message>
    <message>
        <source>Entries of unknown size come on top.</source>
        <translation>Posten unbekannter Größe kommen hinzu.</translation>
    </message>
    <message>
        <source>Stage %1, the tightest</source>
        <translation>Stage %1, die knappste</translation>
    </message>
    <message>
        <source>What needed the heap</source>
        <translation>Was den Heap brauchte</translation>
    </message>
    <message>
        <source>What needed the memory</source>
        <translation>Was den Speicher brauchte</translation>
    </message>
    <message>
        <source>Above 2,000 partitions, Spark sees a block&apos;s true size only from that threshold up.</source>
        <translation>Bei über 2.000 Partitionen sieht Spark die wahre Größe eines Blocks erst ab diesem Schwellwert.</translation>
    </message>
    <message>
        <source>Join the heaviest keys apart from the rest</source>
        <translation>Die häufigsten Schlüssel getrennt vom Rest joinen</translation>
    </message>
    <message>
        <source>A sort-merge join holds all of one key&apos;s rows. Find those keys. For those that both sides have, use an inner join that broadcasts the side with fewer rows, and add it to the join of the rest.</source>
        <translation>Ein Sort-Merge-Join hält alle Zeilen eines Schlüssels. Ermitteln Sie diese Schlüssel. Nutzen Sie für jene, die auf beiden Seiten vorkommen, einen Inner Join mit Broadcast der Seite mit weniger Zeilen, und hängen Sie ihn an den Join des Rests an.</translation>
    </message>
    <message>
        <source>Count or rank the values approximately</source>
        <translation>Anzahl oder Rang der Werte nur schätzen</translation>
    </message>
    <message>
        <source>If the job needs only their number or a percentile, a sketch of a few kilobytes replaces the values.</source>
        <translation>Braucht der Job nur ihre Anzahl oder ein Perzentil, ersetzt ein Sketch von wenigen Kilobytes die Werte.</translation>
    </message>
    <message>
        <source>Counts are off by about 5%, and percentiles are estimates.</source>
        <translation>Zählungen weichen um etwa 5 % ab, und Perzentile sind Schätzwerte.</translation>
    </message>
    <message>
        <source>Each key then has one combined value, not a list.</source>
        <translation>Jeder Schlüssel hat dann einen kombinierten Wert statt einer Liste.</translation>
    </message>
    <message>
        <source>Each row&apos;s window then covers only a part of its key.</source>
        <translation>Das Window jeder Zeile deckt dann nur einen Teil ihres Schlüssels ab.</translation>
    </message>
    <message>
        <source>Drop the right side&apos;s duplicates before the join</source>
        <translation>Duplikate der rechten Seite vor dem Join entfernen</translation>
    </message>
    <message>
        <source>A semi or anti join asks only whether a match exists, so one row for each value of the joined columns gives the same result.</source>
        <translation>Ein Semi- oder Anti-Join prüft nur, ob es einen Treffer gibt; eine Zeile je Wert der Join-Spalten liefert also dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Set the hot key aside, if it is a placeholder</source>
        <translation>Den Hot Key aussondern, falls er ein Platzhalter ist</translation>
    </message>
    <message>
        <source>A key this heavy is often null, 0 or -1. Count the rows of each key first, and decide whether its rows are needed.</source>
        <translation>Ein so häufiger Schlüssel ist oft NULL, 0 oder -1. Zählen Sie zuerst die Zeilen je Schlüssel, und entscheiden Sie, ob seine Zeilen gebraucht werden.</translation>
    </message>
    <message>
        <source>Array functions give the totals without making a row for each element. For a sequence, work from its bounds.</source>
        <translation>Array-Funktionen liefern die Summen, ohne je Element eine Zeile zu erzeugen. Rechnen Sie bei einer Sequenz mit ihren Grenzen.</translation>
    </message>
    <message>
        <source>Rows with an empty or null array stay in the result.</source>
        <translation>Zeilen, deren Array leer oder NULL ist, bleiben im Ergebnis.</translation>
    </message>
    <message>
        <source>Aggregate one side to a row for each key, or join on more columns</source>
        <translation>Eine Seite auf eine Zeile je Schlüssel aggregieren oder über mehr Spalten joinen</translation>
    </message>
    <message>
        <source>A key that repeats on both sides gives every pair of its rows.</source>
        <translation>Ein Schlüssel, der sich auf beiden Seiten wiederholt, liefert jedes Paar seiner Zeilen.</translation>
    </message>
    <message>
        <source>The result has fewer rows. Check whether the pairs were meant.</source>
        <translation>Das Ergebnis hat weniger Zeilen. Prüfen Sie, ob die Paare gewollt waren.</translation>
    </message>
    <message>
        <source>A repartition before the join</source>
        <translation>Ein repartition vor dem Join</translation>
    </message>
    <message>
        <source>The join shuffles its inputs again, by its own keys.</source>
        <translation>Der Join verteilt seine Inputs per Shuffle neu, nach seinen eigenen Schlüsseln.</translation>
    </message>
    <message>
        <source>Limit what one batch takes</source>
        <translation>Den Input je Batch begrenzen</translation>
    </message>
    <message>
        <source>Give the source maxFilesPerTrigger, or for Kafka maxOffsetsPerTrigger. The checkpoint has already fixed the failed batch, so that one runs again as it was unless you start from a new checkpoint.</source>
        <translation>Setzen Sie an der Quelle maxFilesPerTrigger, bei Kafka maxOffsetsPerTrigger. Der gescheiterte Batch ist im Checkpoint schon festgelegt und läuft unverändert erneut, sofern Sie nicht mit einem neuen Checkpoint beginnen.</translation>
    </message>
    <message numerus="yes">
        <source>Take %n file(s) in each batch</source>
        <translation>
            <numerusform>%n Datei je Batch nehmen</numerusform>
            <numerusform>%n Dateien je Batch nehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the largest rows smaller</source>
        <translation>Die größten Zeilen verkleinern</translation>
    </message>
    <message>
        <source>Spark holds each row whole, several times over. Drop unused columns early, and cut long arrays, strings and binaries into several rows.</source>
        <translation>Spark hält jede Zeile ganz, und das mehrfach. Entfernen Sie ungenutzte Spalten früh, und verteilen Sie lange Arrays, Strings und Binärwerte auf mehrere Zeilen.</translation>
    </message>
    <message>
        <source>A row is never divided.</source>
        <translation>Eine Zeile wird nie geteilt.</translation>
    </message>
    <message>
        <source>Run fewer tasks at once in each heap</source>
        <translation>Weniger Tasks zugleich je Heap ausführen</translation>
    </message>
    <message>
        <source>Raise spark.task.cpus, or on YARN and Kubernetes lower spark.executor.cores. These logs do not show how many run now.</source>
        <translation>Erhöhen Sie spark.task.cpus, oder senken Sie auf YARN und Kubernetes spark.executor.cores. Diese Logs zeigen nicht, wie viele derzeit laufen.</translation>
    </message>
    <message>
        <source>Each task then has %1 the memory.</source>
        <translation>Jeder Task hat dann %1 so viel Speicher.</translation>
    </message>
    <message>
        <source>Cut the data into more partitions</source>
        <translation>Die Daten in mehr Partitionen teilen</translation>
    </message>
    <message>
        <source>Give the reader a larger minPartitions, or repartition before the heavy work.</source>
        <translation>Geben Sie dem Reader ein größeres minPartitions, oder repartitionieren Sie vor der aufwendigen Arbeit.</translation>
    </message>
    <message>
        <source>A Hive table is split by Hadoop, which does not read Spark&apos;s maxPartitionBytes.</source>
        <translation>Eine Hive-Tabelle wird von Hadoop geteilt, das Sparks maxPartitionBytes nicht liest.</translation>
    </message>
    <message>
        <source>A connector cuts its own input: see Iceberg&apos;s read.split.target-size, or Kafka&apos;s minPartitions.</source>
        <translation>Ein Konnektor teilt seinen Input selbst: siehe Icebergs read.split.target-size oder Kafkas minPartitions.</translation>
    </message>
    <message>
        <source>Raise spark.sql.shuffle.partitions, and with adaptive execution lower spark.sql.adaptive.advisoryPartitionSizeInBytes too. For RDD code, give the operation a number of partitions.</source>
        <translation>Erhöhen Sie spark.sql.shuffle.partitions, und senken Sie mit AQE auch spark.sql.adaptive.advisoryPartitionSizeInBytes. Geben Sie in RDD-Code der Operation eine Partitionszahl mit.</translation>
    </message>
    <message>
        <source>Stop adaptive execution from merging the partitions</source>
        <translation>Verhindern, dass AQE die Partitionen zusammenlegt</translation>
    </message>
    <message>
        <source>It goes by compressed sizes, and merged %1 partitions into %2.</source>
        <translation>AQE geht nach komprimierten Größen und legte %1 Partitionen zu %2 zusammen.</translation>
    </message>
    <message>
        <source>A stream takes its shuffle partitions from its checkpoint, so this needs a new checkpoint folder, and starts without state.</source>
        <translation>Ein Stream übernimmt die Zahl seiner Shuffle-Partitionen aus dem Checkpoint; er braucht also einen neuen Checkpoint-Ordner und startet ohne State.</translation>
    </message>
    <message>
        <source>Do not gather all rows in one partition</source>
        <translation>Nicht alle Zeilen in einer Partition sammeln</translation>
    </message>
    <message>
        <source>A repartition(1), or a window or an aggregate without a key, sends everything to one task, whatever the settings.</source>
        <translation>Ein repartition(1) oder ein Window oder eine Aggregation ohne Schlüssel schickt alles an einen Task, unabhängig von den Einstellungen.</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>Größe unbekannt</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a size by itself</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 of the shuffle&apos;s %2 partitions are empty: there are very few keys.</source>
        <translation>%1 der %2 Partitionen des Shuffles sind leer: Es gibt sehr wenige Schlüssel.</translation>
    </message>
    <message>
        <source>One task&apos;s rows alone take %1.</source>
        <translation>Allein die Zeilen eines Tasks belegen %1.</translation>
    </message>
    <message>
        <source>Different partitions failed together, %1 at a time in one heap.</source>
        <translation>Verschiedene Partitionen scheiterten gemeinsam, je %1 zugleich in einem Heap.</translation>
    </message>
    <message>
        <source>The logs do not show how large a row is.</source>
        <translation>Die Logs zeigen nicht, wie groß eine Zeile ist.</translation>
    </message>
    <message>
        <source>A row takes %1 on average.</source>
        <translation>Eine Zeile belegt im Schnitt %1.</translation>
    </message>
    <message>
        <source>This is no streaming query.</source>
        <translation>Dies ist keine Streaming-Abfrage.</translation>
    </message>
    <message>
        <source>one batch took all the input that was waiting</source>
        <translation>Ein Batch nahm den gesamten wartenden Input</translation>
    </message>
    <message>
        <source>These logs hold no progress report of the stream.</source>
        <translation>Diese Logs enthalten keinen Fortschrittsbericht des Streams.</translation>
    </message>
    <message>
        <source>The stream died in its first batch, before any progress report.</source>
        <translation>Der Stream brach im ersten Batch ab, vor dem ersten Fortschrittsbericht.</translation>
    </message>
    <message>
        <source>That batch took %1 files.</source>
        <translation>Dieser Batch umfasste %1 Dateien.</translation>
    </message>
    <message>
        <source>The failed batch has %1 rows or more; no earlier one had over %2.</source>
        <translation>Der gescheiterte Batch hat mindestens %1 Zeilen; kein früherer hatte über %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n batch(es) finished before this one.</source>
        <translation>
            <numerusform>Vor diesem wurde %n Batch fertig.</numerusform>
            <numerusform>Vor diesem wurden %n Batches fertig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of %1 tasks reads about %2, which is %3 as rows, and has %4 of execution memory.</source>
        <translation>Jeder von %1 Tasks liest etwa %2, als Zeilen %3, und hat %4 Execution-Speicher.</translation>
    </message>
    <message>
        <source>A task reads %1. By the exchange&apos;s own figures, rows are %2 as large in memory.</source>
        <translation>Ein Task liest %1. Laut den Zahlen des Exchange sind Zeilen im Speicher %2 so groß.</translation>
    </message>
    <message>
        <source>A task reads %1. Rows are taken to be %2 to %3 as large in memory.</source>
        <translation>Ein Task liest %1. Angenommen wird, dass Zeilen im Speicher %2 bis %3 so groß sind.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a holder of memory, and its size</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>hash table limit</source>
        <translation>Hashtabellen-Limit</translation>
    </message>
    <message>
        <source>memory page limit</source>
        <translation>Speicher-Page-Limit</translation>
    </message>
    <message>
        <source>reader batch too large</source>
        <translation>Reader-Batch zu groß</translation>
    </message>
    <message>
        <source>compressed class space full</source>
        <translation>Compressed Class Space voll</translation>
    </message>
    <message>
        <source>off-heap pool full</source>
        <translation>Off-Heap-Pool voll</translation>
    </message>
    <message>
        <source>evicted from a node short of memory</source>
        <translation>von Knoten mit Speichermangel verdrängt</translation>
    </message>
    <message>
        <source>a spill could not be written</source>
        <translation>Spill ließ sich nicht schreiben</translation>
    </message>
    <message>
        <source>Kryo&apos;s buffer limit</source>
        <translation>Kryos Pufferlimit</translation>
    </message>
    <message>
        <source>RPC message limit</source>
        <translation>RPC-Nachrichtenlimit</translation>
    </message>
    <message>
        <source>gRPC message limit</source>
        <translation>gRPC-Nachrichtenlimit</translation>
    </message>
    <message>
        <source>shuffle block over 2 GiB</source>
        <translation>Shuffle-Block über 2 GiB</translation>
    </message>
    <message>
        <source>broadcast timeout</source>
        <translation>Broadcast-Timeout</translation>
    </message>
    <message>
        <source>heap setting refused</source>
        <translation>Heap-Einstellung abgelehnt</translation>
    </message>
    <message>
        <source>Wide rows</source>
        <translation>Breite Zeilen</translation>
    </message>
    <message>
        <source>Unsplit input</source>
        <translation>Ungeteilter Input</translation>
    </message>
    <message>
        <source>Too many buffers</source>
        <translation>Zu viele Puffer</translation>
    </message>
    <message>
        <source>Growing state</source>
        <translation>Wachsender State</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Rückstau</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Leck</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>Modellgröße</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Reader</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Writer</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Aggregate</source>
        <translation>Aggregation</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Join</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a SQL operator</comment>
        <translation>Window</translation>
    </message>
    <message>
        <source>Generated rows</source>
        <translation>Erzeugte Zeilen</translation>
    </message>
    <message>
        <source>Shuffle blocks in flight</source>
        <translation>Shuffle-Blöcke im Transfer</translation>
    </message>
    <message>
        <source>Cached data</source>
        <translation>Gecachte Daten</translation>
    </message>
    <message>
        <source>Collected results</source>
        <translation>Eingesammelte Ergebnisse</translation>
    </message>
    <message>
        <source>Query plan</source>
        <translation>Abfrageplan</translation>
    </message>
    <message>
        <source>The driver&apos;s bookkeeping</source>
        <translation>Verwaltungsdaten des Drivers</translation>
    </message>
    <message>
        <source>Streaming state</source>
        <translation>Streaming-State</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Ihr Code</translation>
    </message>
    <message>
        <source>Native memory</source>
        <translation>Nativer Speicher</translation>
    </message>
    <message>
        <source>The tasks&apos; own objects</source>
        <translation>Eigene Objekte der Tasks</translation>
    </message>
    <message>
        <source>Keep the other options that it has.</source>
        <translation>Behalten Sie die übrigen Optionen darin bei.</translation>
    </message>
    <message>
        <source>Turn off YARN&apos;s check of virtual memory, or loosen it</source>
        <translation>YARNs Prüfung des virtuellen Speichers abschalten oder lockern</translation>
    </message>
    <message>
        <source>It counts address space, of which a JVM reserves far more than it uses. In yarn-site.xml, set yarn.nodemanager.vmem-check-enabled to false, or raise yarn.nodemanager.vmem-pmem-ratio.</source>
        <translation>Sie zählt Adressraum, von dem eine JVM weit mehr reserviert als nutzt. Setzen Sie in yarn-site.xml yarn.nodemanager.vmem-check-enabled auf false, oder erhöhen Sie yarn.nodemanager.vmem-pmem-ratio.</translation>
    </message>
    <message>
        <source>Make the plan shallower, or the threads&apos; stacks larger</source>
        <translation>Den Plan flacher oder die Stacks der Threads größer machen</translation>
    </message>
    <message>
        <source>A long lineage or a deeply nested expression is walked by recursion. Checkpoint the lineage, or add -Xss16m to the JVM options of the process that failed.</source>
        <translation>Eine lange Lineage oder ein tief verschachtelter Ausdruck wird rekursiv durchlaufen. Setzen Sie einen Checkpoint, oder ergänzen Sie -Xss16m in den JVM-Optionen des fehlgeschlagenen Prozesses.</translation>
    </message>
    <message>
        <source>These are runs of two different jobs, so one says nothing about the other</source>
        <translation>Dies sind Läufe zweier verschiedener Jobs; der eine sagt nichts über den anderen</translation>
    </message>
    <message>
        <source>A task failed on every attempt, and its last executor was killed with exit code 137. That is usually the container&apos;s limit, but on YARN a heap failure can end so too.</source>
        <translation>Ein Task schlug bei jedem Versuch fehl, und sein letzter Executor wurde mit Exit-Code 137 beendet. Das ist meist die Grenze des Containers, doch auf YARN kann auch ein Heap-Fehler so enden.</translation>
    </message>
    <message>
        <source>There is not enough memory to show %1.</source>
        <translation>Der Speicher reicht nicht, um %1 anzuzeigen.</translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation>Stack-Überlauf</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>Tasks kept %1 of %2 cores busy: %3 core-hours stood idle.</source>
        <translation>Tasks lasteten %1 von %2 Kernen aus: %3 Kernstunden blieben ungenutzt.</translation>
    </message>
    <message>
        <source>What seems to be the same %1 is read %2 times, first in stage %3 and last in stage %4.</source>
        <translation>Anscheinend dieselben %1 werden %2-mal gelesen, zuerst in Stage %3 und zuletzt in Stage %4.</translation>
    </message>
    <message>
        <source>No memory failure yet, but %1</source>
        <translation>Noch kein Speicherfehler, aber: %1</translation>
    </message>
    <message>
        <source>No memory failure: %1</source>
        <translation>Kein Speicherfehler: %1</translation>
    </message>
    <message>
        <source>Input shrank by %1.</source>
        <translation>Der Input schrumpfte um %1.</translation>
    </message>
    <message>
        <source>Input grew by %1.</source>
        <translation>Der Input wuchs um %1.</translation>
    </message>
    <message>
        <source>Input grew by at least %1.</source>
        <translation>Der Input wuchs um mindestens %1.</translation>
    </message>
    <message>
        <source>%1 was set to %2.</source>
        <translation>%1 wurde auf %2 gesetzt.</translation>
    </message>
    <message>
        <source>%1 is no longer set.</source>
        <translation>%1 ist nicht mehr gesetzt.</translation>
    </message>
    <message>
        <source>%1 changed.</source>
        <translation>%1 wurde geändert.</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 wurde von %2 auf %3 geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n more setting(s) changed.</source>
        <translation>
            <numerusform>%n weitere Einstellung wurde geändert.</numerusform>
            <numerusform>%n weitere Einstellungen wurden geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan gained %1.</source>
        <translation>Neu im Plan: %1.</translation>
    </message>
    <message>
        <source>The plan lost %1.</source>
        <translation>Nicht mehr im Plan: %1.</translation>
    </message>
    <message>
        <source>May have run out</source>
        <translation>Lief evtl. voll</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Wächst</translation>
    </message>
    <message>
        <source>the driver&apos;s heap of %1</source>
        <translation>den Driver-Heap von %1</translation>
    </message>
    <message>
        <source>the executors&apos; heap of %1</source>
        <translation>den Executor-Heap von %1</translation>
    </message>
    <message>
        <source>the driver&apos;s container of %1</source>
        <translation>den Driver-Container von %1</translation>
    </message>
    <message>
        <source>the executors&apos; container of %1</source>
        <translation>den Executor-Container von %1</translation>
    </message>
    <message>
        <source>the result limit of %1</source>
        <translation>das Ergebnislimit von %1</translation>
    </message>
    <message>
        <source>What stays alive</source>
        <translation>Was belegt bleibt</translation>
    </message>
    <message>
        <source>%1: grows by %2 a run.</source>
        <translation>%1: wächst um %2 je Lauf.</translation>
    </message>
    <message>
        <source>%1: grows with the input.</source>
        <translation>%1: wächst mit dem Input.</translation>
    </message>
    <message>
        <source>It will pass %1 at %2 the latest input.</source>
        <translation>Der Bedarf übersteigt %1 bei %2 so viel Input wie zuletzt.</translation>
    </message>
    <message>
        <source>It will pass %1, although the input does not grow with it.</source>
        <translation>Der Bedarf wird %1 übersteigen, obwohl der Input nicht mitwächst.</translation>
    </message>
    <message numerus="yes">
        <source>At this pace, that is about %n run(s) from now.</source>
        <translation>
            <numerusform>Bei diesem Tempo ist es in etwa %n Lauf so weit.</numerusform>
            <numerusform>Bei diesem Tempo ist es in etwa %n Läufen so weit.</numerusform>
        </translation>
    </message>
    <message>
        <source>The latest run ran out of memory.</source>
        <translation>Dem letzten Lauf ging der Speicher aus.</translation>
    </message>
    <message>
        <source>An outlook takes three complete runs with the same plan, cores and partitions.</source>
        <translation>Eine Prognose braucht drei vollständige Läufe mit gleichem Plan, gleichen Kernen und Partitionen.</translation>
    </message>
    <message>
        <source>No holder of memory is growing towards a limit.</source>
        <translation>Kein Speicherverbraucher wächst auf ein Limit zu.</translation>
    </message>
    <message>
        <source>%1 rows arrived for the table, in %2 when compressed.</source>
        <translation>Für die Tabelle kamen %1 Zeilen an, komprimiert %2.</translation>
    </message>
    <message>
        <source>%1 records</source>
        <translation>%1 Records</translation>
    </message>
    <message>
        <source>at %1 the input</source>
        <translation>bei %1 so viel Input</translation>
    </message>
    <message numerus="yes">
        <source>in about %n run(s)</source>
        <translation>
            <numerusform>in etwa %n Lauf</numerusform>
            <numerusform>in etwa %n Läufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Latest run: %1.</source>
        <translation>Letzter Lauf: %1.</translation>
    </message>
    <message>
        <source>It could save %1 a run.</source>
        <translation>Je Lauf ließen sich %1 sparen.</translation>
    </message>
    <message>
        <source>The last %1 of its %2 runs:</source>
        <translation>Die letzten %1 seiner %2 Läufe:</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>Genug</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>How much memory it needs</source>
        <translation>Wie viel Speicher nötig ist</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Sampled every %1, the heap was never above %2, garbage included.</source>
        <translation>Bei Messungen alle %1 lag der Heap nie über %2, Garbage eingerechnet.</translation>
    </message>
    <message>
        <source>A collection left %1 in the heap.</source>
        <translation>Eine GC ließ %1 im Heap zurück.</translation>
    </message>
    <message>
        <source>A full collection left %1 alive.</source>
        <translation>Nach einer Full GC blieben %1 belegt.</translation>
    </message>
    <message>
        <source>By the GC log, no more than %1 was alive at once.</source>
        <translation>Laut GC-Log waren nie mehr als %1 zugleich in Gebrauch.</translation>
    </message>
    <message>
        <source>These logs do not show this process&apos;s sizes.</source>
        <translation>Diese Logs zeigen die Größen dieses Prozesses nicht.</translation>
    </message>
    <message>
        <source>%1: about %2, which must fit Spark&apos;s own pool. That takes a heap of %3.</source>
        <translation>%1: etwa %2, die in Sparks eigenen Pool passen müssen. Das erfordert einen Heap von %3.</translation>
    </message>
    <message>
        <source>%1: about %2. With the rest, that takes a heap of %3.</source>
        <translation>%1: etwa %2. Mit dem Rest erfordert das einen Heap von %3.</translation>
    </message>
    <message>
        <source>The heap was full, and tasks spent %1 of their time in garbage collection.</source>
        <translation>Der Heap war voll, und die Tasks verbrachten %1 ihrer Zeit mit Garbage Collection.</translation>
    </message>
    <message>
        <source>Alive after a full collection</source>
        <translation>Nach einer Full GC belegt</translation>
    </message>
    <message>
        <source>The kill came before the peak, so the logs show only that the container must be larger.</source>
        <translation>Der Kill kam vor der Spitze, daher zeigen die Logs nur, dass der Container größer sein muss.</translation>
    </message>
    <message>
        <source>The limit that was crossed is not the heap: see the fixes.</source>
        <translation>Das überschrittene Limit ist nicht der Heap: siehe die Fixes.</translation>
    </message>
    <message>
        <source>No heap would do: the need grows for as long as the job runs.</source>
        <translation>Kein Heap würde reichen: Der Bedarf wächst, solange der Job läuft.</translation>
    </message>
    <message>
        <source>It needs more than %1, but the logs do not show how much. A run that passes, with a GC log, would.</source>
        <translation>Nötig sind mehr als %1, doch wie viel, zeigen die Logs nicht. Ein erfolgreicher Lauf mit GC-Log würde es zeigen.</translation>
    </message>
    <message>
        <source>Stages that never ran are not counted.</source>
        <translation>Stages, die nie liefen, sind nicht eingerechnet.</translation>
    </message>
    <message>
        <source>What it holds was still growing when the logs ended.</source>
        <translation>Die Belegung wuchs noch, als die Logs endeten.</translation>
    </message>
    <message>
        <source>Samples %1 apart, in %2 of work, are too few to make the heap smaller. A GC log (-Xlog:gc) would tell.</source>
        <translation>Messungen im Abstand von %1 bei %2 Arbeit sind zu wenige, um den Heap zu verkleinern. Ein GC-Log (-Xlog:gc) brächte Klarheit.</translation>
    </message>
    <message>
        <source>The heap was never measured. A GC log (-Xlog:gc) would show whether less would do.</source>
        <translation>Der Heap wurde nie gemessen. Ein GC-Log (-Xlog:gc) würde zeigen, ob weniger genügt.</translation>
    </message>
    <message>
        <source>The heap also caps Arrow&apos;s direct memory, which was not measured. Set spark.executor.processTreeMetrics.enabled.</source>
        <translation>Der Heap begrenzt auch Arrows Direct Memory, das nicht gemessen wurde. Setzen Sie spark.executor.processTreeMetrics.enabled.</translation>
    </message>
    <message>
        <source>An event log does not show whether the driver survived its last job. Add the driver&apos;s log.</source>
        <translation>Ein Event-Log zeigt nicht, ob der Driver seinen letzten Job überstand. Fügen Sie das Log des Drivers hinzu.</translation>
    </message>
    <message>
        <source>The logs do not reach the end of the work, so its need is not known.</source>
        <translation>Die Logs reichen nicht bis zum Ende der Arbeit, daher ist der Bedarf unbekannt.</translation>
    </message>
    <message>
        <source>Python or native code may be using the container&apos;s free part, so the container stays. Set spark.executor.processTreeMetrics.enabled to measure it.</source>
        <translation>Python oder nativer Code nutzt womöglich den freien Teil des Containers, daher bleibt dieser unverändert. Setzen Sie spark.executor.processTreeMetrics.enabled, um das zu messen.</translation>
    </message>
    <message>
        <source>A GC log (-Xlog:gc) would allow a closer answer.</source>
        <translation>Ein GC-Log (-Xlog:gc) würde eine genauere Antwort erlauben.</translation>
    </message>
    <message>
        <source>Tasks spent %1 of their time in garbage collection.</source>
        <translation>Die Tasks verbrachten %1 ihrer Zeit mit Garbage Collection.</translation>
    </message>
    <message>
        <source>Ran out</source>
        <translation>Lief voll</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Passend</translation>
    </message>
    <message>
        <source>Roomy</source>
        <translation>Reichlich</translation>
    </message>
    <message>
        <source>Margin unknown</source>
        <translation>Reserve unbekannt</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>Executors</source>
        <translation>Executors</translation>
    </message>
    <message>
        <source>Keep the heap of %1 in its container of %2.</source>
        <translation>Behalten Sie den Heap von %1 in seinem Container von %2.</translation>
    </message>
    <message>
        <source>The same heap in a container of %1 would do, instead of %2.</source>
        <translation>Derselbe Heap in einem Container von %1 statt %2 würde genügen.</translation>
    </message>
    <message>
        <source>A heap of %1 in a container of %2 would do, instead of %3 in %4.</source>
        <translation>Ein Heap von %1 in einem Container von %2 würde genügen, statt %3 in %4.</translation>
    </message>
    <message>
        <source>The change saves %1 in a run like this.</source>
        <translation>Die Änderung spart %1 in einem Lauf wie diesem.</translation>
    </message>
    <message>
        <source>The change costs %1 in a run as long as this.</source>
        <translation>Die Änderung kostet %1 in einem Lauf dieser Länge.</translation>
    </message>
    <message>
        <source>the driver&apos;s container is nearly full, and needs %1</source>
        <translation>Der Container des Drivers ist fast voll und braucht %1</translation>
    </message>
    <message>
        <source>the executors&apos; containers are nearly full, and need %1</source>
        <translation>Die Container der Executors sind fast voll und brauchen %1</translation>
    </message>
    <message>
        <source>the driver&apos;s heap of %1 is nearly full, and %2 would be safe</source>
        <translation>Der Driver-Heap von %1 ist fast voll, sicher wären %2</translation>
    </message>
    <message>
        <source>the executors&apos; heap of %1 is nearly full, and %2 would be safe</source>
        <translation>Der Executor-Heap von %1 ist fast voll, sicher wären %2</translation>
    </message>
    <message>
        <source>a heap of %1 would do, but the container still needs %2</source>
        <translation>Ein Heap von %1 würde genügen, aber der Container braucht weiterhin %2</translation>
    </message>
    <message>
        <source>the driver would do with a heap of %1 instead of %2</source>
        <translation>Dem Driver würde ein Heap von %1 statt %2 genügen</translation>
    </message>
    <message>
        <source>the executors would do with a heap of %1 instead of %2</source>
        <translation>Den Executors würde ein Heap von %1 statt %2 genügen</translation>
    </message>
    <message>
        <source>the driver&apos;s heap of %1 is enough</source>
        <translation>Der Driver-Heap von %1 genügt</translation>
    </message>
    <message>
        <source>the executors&apos; heap of %1 is enough</source>
        <translation>Der Executor-Heap von %1 genügt</translation>
    </message>
    <message>
        <source>Does not fit: this is what ran out.</source>
        <translation>Passt nicht: Genau das lief voll.</translation>
    </message>
    <message>
        <source>These logs cannot say whether it fits.</source>
        <translation>Ob es passt, geht aus diesen Logs nicht hervor.</translation>
    </message>
    <message>
        <source>Does not fit: it needs a heap of about %1, and %2 would be safe.</source>
        <translation>Passt nicht: Nötig ist ein Heap von etwa %1, sicher wären %2.</translation>
    </message>
    <message>
        <source>Does not fit the container: %1 lives beside the heap.</source>
        <translation>Passt nicht in den Container: %1 liegen neben dem Heap.</translation>
    </message>
    <message>
        <source>May fit, but only a heap of %1 is known to be safe.</source>
        <translation>Passt evtl., aber als sicher gilt nur ein Heap von %1.</translation>
    </message>
    <message>
        <source>May fit, while the heap is not full: %1 lives beside it.</source>
        <translation>Passt evtl., solange der Heap nicht voll ist: %1 liegen daneben.</translation>
    </message>
    <message>
        <source>The heap fits, but what lives beside it was not measured.</source>
        <translation>Der Heap passt, aber was daneben liegt, wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>Fits: a heap of %1 would do.</source>
        <translation>Passt: Ein Heap von %1 würde genügen.</translation>
    </message>
    <message>
        <source>Container: %1.</source>
        <translation>Container: %1.</translation>
    </message>
    <message>
        <source>A task&apos;s share: %1.</source>
        <translation>Anteil eines Tasks: %1.</translation>
    </message>
    <message>
        <source>As it ran:</source>
        <translation>So lief es:</translation>
    </message>
    <message>
        <source>The overhead is %1, or %2 of the heap.</source>
        <translation>Der Overhead beträgt %1, also %2 des Heaps.</translation>
    </message>
    <message>
        <source>Python and native work usually needs 15 to 25% or more.</source>
        <translation>Python und nativer Code brauchen meist 15 bis 25&#xa0;% oder mehr.</translation>
    </message>
    <message>
        <source>Memory beside the heap</source>
        <translation>Speicher neben dem Heap</translation>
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
        <translation>nach %1</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1 gelesen</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>Task %1</translation>
    </message>
    <message>
        <source>executor lost</source>
        <translation>Executor verloren</translation>
    </message>
    <message>
        <source>job aborted</source>
        <translation>Job abgebrochen</translation>
    </message>
    <message>
        <source>process</source>
        <translation>Prozess</translation>
    </message>
    <message numerus="yes">
        <source>%Ln executor(s) lost</source>
        <translation>
            <numerusform>%Ln Executor verloren</numerusform>
            <numerusform>%Ln Executors verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more task(s) failed</source>
        <translation>
            <numerusform>%Ln weiterer Task gescheitert</numerusform>
            <numerusform>%Ln weitere Tasks gescheitert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fetch failure(s)</source>
        <translation>
            <numerusform>%Ln Fetch-Fehler</numerusform>
            <numerusform>%Ln Fetch-Fehler</numerusform>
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
            <numerusform>Aus %Ln GC im GC-Log.</numerusform>
            <numerusform>Aus %Ln GCs im GC-Log.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of %Ln sample(s) is the peak of a task or a stage, drawn at its end.</source>
        <translation>
            <numerusform>%Ln Messwert: die Spitze eines Tasks oder einer Stage, am jeweiligen Ende eingezeichnet.</numerusform>
            <numerusform>Jeder der %Ln Messwerte ist die Spitze eines Tasks oder einer Stage, am jeweiligen Ende eingezeichnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The state is one executor&apos;s share of what the stream reported.</source>
        <translation>Der State ist der Anteil eines Executors an dem, was der Stream meldete.</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>Resident</translation>
    </message>
    <message>
        <source>Used heap</source>
        <translation>Belegter Heap</translation>
    </message>
    <message>
        <source>Left by GC</source>
        <translation>Rest nach GC</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Execution</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>Stream state</source>
        <translation>Stream-State</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>files %1</source>
        <translation>Dateien %1</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>State %1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>Spitze %1</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>Spill %1</translation>
    </message>
    <message numerus="yes">
        <source>Small partitions were merged in %n shuffle(s).</source>
        <translation>
            <numerusform>Kleine Partitionen wurden in %n Shuffle zusammengelegt.</numerusform>
            <numerusform>Kleine Partitionen wurden in %n Shuffles zusammengelegt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skewed partitions were split in %n shuffle(s).</source>
        <translation>
            <numerusform>Partitionen mit Skew wurden in %n Shuffle aufgeteilt.</numerusform>
            <numerusform>Partitionen mit Skew wurden in %n Shuffles aufgeteilt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage %1 spilled %2 of memory, which took %3 on disk.</source>
        <translation>Stage %1 lagerte %2 aus dem Speicher aus, die auf der Platte %3 belegten.</translation>
    </message>
    <message>
        <source>Tasks spilled %1 of memory. On disk it takes less.</source>
        <translation>Tasks lagerten %1 aus dem Speicher aus. Auf der Platte ist es weniger.</translation>
    </message>
    <message>
        <source>Spill (memory)</source>
        <translation>Spill (Speicher)</translation>
    </message>
    <message>
        <source>Spill (disk)</source>
        <translation>Spill (Platte)</translation>
    </message>
    <message>
        <source>This is Headroom&apos;s verdict too.</source>
        <translation>Das ist auch Headrooms Diagnose.</translation>
    </message>
    <message>
        <source>The logs give this some support.</source>
        <translation>Die Logs stützen das teilweise.</translation>
    </message>
    <message>
        <source>The logs speak against this.</source>
        <translation>Die Logs sprechen dagegen.</translation>
    </message>
    <message>
        <source>The logs show nothing for or against this.</source>
        <translation>Die Logs zeigen nichts dafür oder dagegen.</translation>
    </message>
    <message>
        <source>No setting changed, so the code or the data did.</source>
        <translation>Keine Einstellung wurde geändert, also änderten sich der Code oder die Daten.</translation>
    </message>
    <message>
        <source>These logs show no changed setting.</source>
        <translation>Diese Logs zeigen keine geänderte Einstellung.</translation>
    </message>
    <message numerus="yes">
        <source>Changed: %1 and %Ln more.</source>
        <translation>
            <numerusform>Geändert: %1 und %Ln weitere.</numerusform>
            <numerusform>Geändert: %1 und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed: %1.</source>
        <translation>Geändert: %1.</translation>
    </message>
    <message>
        <source>Headroom predicted that this would fit.</source>
        <translation>Headroom sagte voraus, dass das passt.</translation>
    </message>
    <message>
        <source>Headroom predicted that this would not fit.</source>
        <translation>Headroom sagte voraus, dass das nicht passt.</translation>
    </message>
    <message>
        <source>That came true.</source>
        <translation>Das traf ein.</translation>
    </message>
    <message>
        <source>That was wrong.</source>
        <translation>Das war falsch.</translation>
    </message>
    <message>
        <source>This is Headroom&apos;s fix “%1”, whose outcome it could not predict.</source>
        <translation>Das ist Headrooms Fix „%1“, dessen Ergebnis es nicht vorhersagen konnte.</translation>
    </message>
    <message>
        <source>Select the error itself: a red task, a row of the Failure tab, or its line in the log.</source>
        <translation>Wählen Sie den Fehler selbst aus: einen roten Task, einen Eintrag im Tab „Fehler“ oder seine Zeile im Log.</translation>
    </message>
    <message>
        <source>This join ran out of memory. Keep it alive by changing only the heap.</source>
        <translation>Diesem Join ging der Speicher aus. Halten Sie ihn am Laufen, indem Sie nur den Heap ändern.</translation>
    </message>
    <message>
        <source>That works, and is the dearest way. Only 0.6 of the heap beyond 300 MiB is Spark&apos;s pool, and the overhead grows along.</source>
        <translation>Das funktioniert und ist der teuerste Weg. Nur das 0,6-Fache des Heaps oberhalb von 300 MiB ist Sparks Pool, und der Overhead wächst mit.</translation>
    </message>
    <message>
        <source>Each running task builds its own table. Halving the tasks does what doubling the heap does, but takes twice as long.</source>
        <translation>Jeder laufende Task baut seine eigene Tabelle auf. Halb so viele Tasks wirken wie ein doppelter Heap, brauchen aber doppelt so lange.</translation>
    </message>
    <message>
        <source>More partitions make each table smaller, and cost no memory. This works as long as the keys are even.</source>
        <translation>Mehr Partitionen verkleinern jede Tabelle und kosten keinen Speicher. Das funktioniert, solange die Schlüssel gleichmäßig verteilt sind.</translation>
    </message>
    <message>
        <source>What a task holds is the input divided by the partitions. Let them grow together, and the heap can stay.</source>
        <translation>Ein Task hält den Input geteilt durch die Zahl der Partitionen. Wachsen beide zusammen, kann der Heap bleiben.</translation>
    </message>
    <message>
        <source>With that input, 4 cores and 64 partitions, reach the smallest container that fits.</source>
        <translation>Finden Sie mit diesem Input, 4 Kernen und 64 Partitionen den kleinsten Container, der passt.</translation>
    </message>
    <message>
        <source>The container is the heap plus the overhead: a tenth of the heap, and at least 384 MiB. That sum is what you pay for.</source>
        <translation>Der Container ist der Heap plus der Overhead: ein Zehntel des Heaps, mindestens aber 384 MiB. Für diese Summe zahlen Sie.</translation>
    </message>
    <message>
        <source>%1 is no lesson: it needs a title, a sample with logs, and questions and answers of the known kinds.</source>
        <translation>%1 ist keine Lektion: Nötig sind ein Titel, ein Beispiel mit Logs sowie Fragen und Antworten der bekannten Arten.</translation>
    </message>
    <message>
        <source>The folder %1 is in use. Choose another name.</source>
        <translation>Der Ordner %1 wird schon verwendet. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>How many times the median did the largest task read?</source>
        <translation>Das Wievielfache des Medians las der größte Task?</translation>
    </message>
    <message>
        <source>The Failure tab lists them in order of time.</source>
        <translation>Der Tab „Fehler“ listet sie in zeitlicher Reihenfolge auf.</translation>
    </message>
    <message>
        <source>How large is that process&apos;s heap?</source>
        <translation>Wie groß ist der Heap dieses Prozesses?</translation>
    </message>
    <message>
        <source>Container memory shows it.</source>
        <translation>Das steht unter „Container-Speicher“.</translation>
    </message>
    <message>
        <source>The logs begin</source>
        <translation>Die Logs beginnen</translation>
    </message>
    <message>
        <source>Stage %1 starts: %2</source>
        <translation>Stage %1 beginnt: %2</translation>
    </message>
    <message>
        <source>First failure, %1</source>
        <translation>Erster Fehler, %1</translation>
    </message>
    <message>
        <source>The logs end: %1</source>
        <translation>Die Logs enden: %1</translation>
    </message>
    <message>
        <source>The run began on %1 and lasted %2.</source>
        <translation>Der Lauf begann am %1 und dauerte %2.</translation>
    </message>
    <message>
        <source>Its containers held %1.</source>
        <translation>Seine Container belegten %1.</translation>
    </message>
    <message>
        <source>Our conclusion</source>
        <translation>Unser Fazit</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Maßnahme</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Headroom&apos;s verdict</source>
        <translation>Headrooms Diagnose</translation>
    </message>
    <message>
        <source>Our conclusion: %1</source>
        <translation>Unser Fazit: %1</translation>
    </message>
    <message>
        <source>From the review</source>
        <translation>Aus der Nachbesprechung</translation>
    </message>
    <message>
        <source>Why, by Headroom&apos;s verdict</source>
        <translation>Warum, laut Headrooms Diagnose</translation>
    </message>
    <message>
        <source>The first failure</source>
        <translation>Der erste Fehler</translation>
    </message>
    <message>
        <source>How it got here</source>
        <translation>Wie es dazu kam</translation>
    </message>
    <message>
        <source>The fix, by Headroom&apos;s verdict</source>
        <translation>Der Fix, laut Headrooms Diagnose</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (owner: %2)</source>
        <translation>%1 (zuständig: %2)</translation>
    </message>
    <message>
        <source>Headroom&apos;s verdict: %1</source>
        <translation>Headrooms Diagnose: %1</translation>
    </message>
    <message>
        <source>What is then left can spill: fits.</source>
        <translation>Was dann bleibt, erlaubt einen Spill: passt.</translation>
    </message>
    <message>
        <source>Set the heap to 2.5 GiB (2560 MiB), and make it fit by changing only the cores.</source>
        <translation>Setzen Sie den Heap auf 2,5 GiB (2560 MiB), und ändern Sie dann nur die Kerne, bis es passt.</translation>
    </message>
    <message>
        <source>Keep that heap, run 4 cores, and make it fit.</source>
        <translation>Behalten Sie diesen Heap, nehmen Sie 4 Kerne, und sorgen Sie dafür, dass es passt.</translation>
    </message>
    <message>
        <source>The input grows tenfold. Keep the job alive on 4 cores and the same heap.</source>
        <translation>Der Input verzehnfacht sich. Halten Sie den Job mit 4 Kernen und demselben Heap am Laufen.</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Dann: %1</translation>
    </message>
    <message>
        <source>Headroom proposed another value: “%1”.</source>
        <translation>Headroom hatte einen anderen Wert vorgeschlagen: „%1“.</translation>
    </message>
    <message>
        <source>No memory failure, but an earlier run ran out of a heap of %1</source>
        <translation>Kein Speicherfehler, aber ein früherer Lauf scheiterte an einem Heap von %1</translation>
    </message>
    <message>
        <source>Its memory was tight.</source>
        <translation>Der Speicher war knapp.</translation>
    </message>
    <message>
        <source>Over %1 good runs, the input grew to %2 its size.</source>
        <translation>Über %1 gute Läufe wuchs der Input auf %2 seiner Größe.</translation>
    </message>
</context>
<context>
    <name>headroom::PlanChart</name>
    <message>
        <source>Query plan</source>
        <translation>Abfrageplan</translation>
    </message>
</context>
<context>
    <name>headroom::PlanPane</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Show the first plan</source>
        <translation>Ersten Plan zeigen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Wheel: zoom. Drag: pan. Double click or Space: fold.</source>
        <translation>Mausrad: zoomen. Ziehen: verschieben. Doppelklick oder Leertaste: einklappen.</translation>
    </message>
    <message>
        <source>ran out</source>
        <translation>lief voll</translation>
    </message>
    <message>
        <source>holds memory</source>
        <translation>belegt Speicher</translation>
    </message>
    <message>
        <source>adapted</source>
        <translation>angepasst</translation>
    </message>
    <message>
        <source>query %1</source>
        <translation>Abfrage %1</translation>
    </message>
    <message>
        <source>choose a query</source>
        <translation>Abfrage wählen</translation>
    </message>
    <message>
        <source>Query plans are in the event log.</source>
        <translation>Abfragepläne stehen im Event-Log.</translation>
    </message>
    <message>
        <source>These logs hold no plan to show.</source>
        <translation>Diese Logs enthalten keinen anzeigbaren Plan.</translation>
    </message>
    <message>
        <source>This stage belongs to no SQL query. Its RDDs: %1.</source>
        <translation>Diese Stage gehört zu keiner SQL-Abfrage. Ihre RDDs: %1.</translation>
    </message>
    <message>
        <source>Adaptive execution: %1</source>
        <translation>AQE: %1</translation>
    </message>
    <message>
        <source>No finished task reported its metrics.</source>
        <translation>Kein fertiger Task meldete seine Metriken.</translation>
    </message>
    <message>
        <source>  a task: %1 to %2, median %3</source>
        <translation>  ein Task: %1 bis %2, Median %3</translation>
    </message>
</context>
<context>
    <name>headroom::Playground</name>
    <message>
        <source>Next exercise</source>
        <translation>Nächste Übung</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>Übung %1 von %2</translation>
    </message>
</context>
<context>
    <name>headroom::Presenter</name>
    <message>
        <source>Previous scene</source>
        <translation>Vorige Szene</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>Nächste Szene</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>Präsentation beenden</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Drop this scene</source>
        <translation>Diese Szene entfernen</translation>
    </message>
</context>
<context>
    <name>headroom::ProcessChooser</name>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>all executors</source>
        <translation>alle Executors</translation>
    </message>
</context>
<context>
    <name>headroom::QuestionBox</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Check my selection</source>
        <translation>Auswahl prüfen</translation>
    </message>
    <message>
        <source>Select a task, a failure or a line in the views first.</source>
        <translation>Wählen Sie zuerst in den Ansichten einen Task, einen Fehler oder eine Zeile aus.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>“%1” was tried on real Spark. What do you predict?</source>
        <translation>„%1“ wurde auf echtem Spark ausprobiert. Was erwarten Sie?</translation>
    </message>
    <message>
        <source>The job finishes</source>
        <translation>Der Job läuft durch</translation>
    </message>
    <message>
        <source>The job fails</source>
        <translation>Der Job scheitert</translation>
    </message>
    <message>
        <source>The logs of that run cannot be read.</source>
        <translation>Die Logs dieses Laufs sind nicht lesbar.</translation>
    </message>
    <message>
        <source>It finished in %1.</source>
        <translation>Er lief in %1 durch.</translation>
    </message>
    <message>
        <source>It failed. %1.</source>
        <translation>Er scheiterte. %1.</translation>
    </message>
    <message>
        <source>As you predicted: %1</source>
        <translation>Wie von Ihnen erwartet: %1</translation>
    </message>
    <message>
        <source>Not as you predicted: %1</source>
        <translation>Anders als von Ihnen erwartet: %1</translation>
    </message>
    <message>
        <source>Compare with that run</source>
        <translation>Mit diesem Lauf vergleichen</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Richtig. %1</translation>
    </message>
    <message>
        <source>Not this one. %1</source>
        <translation>Das nicht. %1</translation>
    </message>
</context>
<context>
    <name>headroom::RunList</name>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Click one to open it.</source>
        <translation>Zum Öffnen anklicken.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s)</source>
        <translation>
            <numerusform>%Ln Anwendung</numerusform>
            <numerusform>%Ln Anwendungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>History by job</source>
        <translation>Historie nach Job</translation>
    </message>
</context>
<context>
    <name>headroom::SceneCard</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Maßnahmen</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Headroom&apos;s verdict</source>
        <translation>Headrooms Diagnose</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Why it helps</source>
        <translation>Warum es hilft</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>What to expect</source>
        <translation>Was zu erwarten ist</translation>
    </message>
    <message>
        <source>If that is not enough</source>
        <translation>Falls das nicht reicht</translation>
    </message>
    <message>
        <source>What would not help</source>
        <translation>Was nicht helfen würde</translation>
    </message>
</context>
<context>
    <name>headroom::Session</name>
    <message>
        <source>Those are the logs of the open run. Choose another run to compare with.</source>
        <translation>Das sind die Logs des geöffneten Laufs. Wählen Sie zum Vergleich einen anderen Lauf.</translation>
    </message>
    <message>
        <source>That holds several applications. Choose the logs of one.</source>
        <translation>Das enthält mehrere Anwendungen. Wählen Sie die Logs einer einzigen.</translation>
    </message>
</context>
<context>
    <name>headroom::ShapesPane</name>
    <message>
        <source>Executor shapes</source>
        <translation>Executor-Zuschnitte</translation>
    </message>
    <message>
        <source>Copy this shape as settings</source>
        <translation>Diesen Zuschnitt als Konfig. kopieren</translation>
    </message>
    <message>
        <source>Node memory</source>
        <translation>Knotenspeicher</translation>
    </message>
    <message>
        <source>Node cores</source>
        <translation>Knotenkerne</translation>
    </message>
    <message>
        <source>Rounded up to</source>
        <translation>Aufgerundet auf</translation>
    </message>
    <message>
        <source>What the cluster manager may hand out, after the system&apos;s share.</source>
        <translation>Was der Cluster-Manager nach Abzug des Systemanteils vergeben darf.</translation>
    </message>
    <message>
        <source>YARN rounds each container up to a multiple of yarn.scheduler.minimum-allocation-mb.</source>
        <translation>YARN rundet jeden Container auf ein Vielfaches von yarn.scheduler.minimum-allocation-mb auf.</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Heap</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>On a node</source>
        <translation>Je Knoten</translation>
    </message>
    <message>
        <source>Tasks on a node</source>
        <translation>Tasks je Knoten</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Executors in all</source>
        <translation>Executors gesamt</translation>
    </message>
    <message>
        <source>No executor that would do fits on this node.</source>
        <translation>Kein ausreichender Executor passt auf diesen Knoten.</translation>
    </message>
    <message>
        <source>Shapes follow from the heap that the job needs, which is not known.</source>
        <translation>Die Zuschnitte folgen aus dem Heap, den der Job braucht, und der ist unbekannt.</translation>
    </message>
    <message>
        <source>As set, the container does not fit on this node.</source>
        <translation>Wie eingestellt passt der Container nicht auf diesen Knoten.</translation>
    </message>
    <message numerus="yes">
        <source>As set, %n container(s) fit on the node, leaving %1.</source>
        <translation>
            <numerusform>Wie eingestellt passt %n Container auf den Knoten, %1 bleiben übrig.</numerusform>
            <numerusform>Wie eingestellt passen %n Container auf den Knoten, %1 bleiben übrig.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::SizingCard</name>
    <message>
        <source>Try this size</source>
        <translation>Größe probieren</translation>
    </message>
    <message>
        <source>How much memory it needs</source>
        <translation>Wie viel Speicher nötig ist</translation>
    </message>
</context>
<context>
    <name>headroom::StagesPane</name>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Skew</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Input</translation>
    </message>
    <message>
        <source>Shuffle read</source>
        <translation>Shuffle-Read</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>These logs show no stage. The event log, or the driver&apos;s log at INFO level, would.</source>
        <translation>Diese Logs zeigen keine Stage. Dafür ist das Event-Log oder das Log des Drivers auf Level INFO nötig.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>These logs show no job.</source>
        <translation>Diese Logs zeigen keinen Job.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>This run has no SQL query.</source>
        <translation>Dieser Lauf hat keine SQL-Abfrage.</translation>
    </message>
    <message>
        <source>Queries are in the event log.</source>
        <translation>Abfragen stehen im Event-Log.</translation>
    </message>
    <message>
        <source>least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>25th percentile</source>
        <translation>25. Perzentil</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>75th percentile</source>
        <translation>75. Perzentil</translation>
    </message>
    <message>
        <source>most</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>No task of stage %1 finished.</source>
        <translation>Kein Task von Stage %1 wurde fertig.</translation>
    </message>
    <message>
        <source>Tasks of stage %1</source>
        <translation>Tasks von Stage %1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stages</translation>
    </message>
    <message>
        <source>Stages, jobs or queries</source>
        <translation>Stages, Jobs oder Abfragen</translation>
    </message>
    <message>
        <source>Worst stage</source>
        <translation>Kritischste Stage</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>Quartile</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>Stages</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>Abfragen</translation>
    </message>
    <message>
        <source>The one that ran out, or else the one with most failures, spill or memory</source>
        <translation>Die, der der Speicher ausging, sonst die mit den meisten Fehlern, dem meisten Spill oder Speicher</translation>
    </message>
</context>
<context>
    <name>headroom::StartPage</name>
    <message>
        <source>Why did this Spark job run out of memory?</source>
        <translation>Warum ging diesem Spark-Job der Speicher aus?</translation>
    </message>
    <message>
        <source>Drop event logs, driver logs, folders or archives here, or paste a stack trace. Nothing leaves this computer.</source>
        <translation>Ziehen Sie Event-Logs, Driver-Logs, Ordner oder Archive hierher, oder fügen Sie einen Stacktrace ein. Nichts verlässt diesen Rechner.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Lektion starten</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Real incidents to look at</source>
        <translation>Echte Vorfälle zum Ansehen</translation>
    </message>
    <message>
        <source>One key holds most of the rows</source>
        <translation>Ein Schlüssel hat die meisten Zeilen</translation>
    </message>
    <message>
        <source>A collect() fills the driver</source>
        <translation>Ein collect() füllt den Driver</translation>
    </message>
    <message>
        <source>Python outgrows its container</source>
        <translation>Python sprengt den Container</translation>
    </message>
    <message>
        <source>A healthy run</source>
        <translation>Ein fehlerfreier Lauf</translation>
    </message>
    <message>
        <source>Where to get logs</source>
        <translation>Wo Sie Logs finden</translation>
    </message>
    <message>
        <source>Any cluster</source>
        <translation>Jeder Cluster</translation>
    </message>
    <message>
        <source>The History Server&apos;s Download button, or the files in spark.eventLog.dir</source>
        <translation>Der Download-Button im History Server oder die Dateien in spark.eventLog.dir</translation>
    </message>
    <message>
        <source>The cluster&apos;s log destination: its eventlog and driver folders</source>
        <translation>Das Log-Ziel des Clusters: die Ordner eventlog und driver</translation>
    </message>
    <message>
        <source>The files in --spark-event-logs-path, and the job&apos;s CloudWatch log</source>
        <translation>Die Dateien in --spark-event-logs-path und das CloudWatch-Log des Jobs</translation>
    </message>
    <message>
        <source>The job run&apos;s log folder in S3: sparklogs and SPARK_DRIVER</source>
        <translation>Der Log-Ordner des Job-Laufs in S3: sparklogs und SPARK_DRIVER</translation>
    </message>
    <message>
        <source>Logs that you open will be listed here.</source>
        <translation>Hier erscheinen die Logs, die Sie öffnen.</translation>
    </message>
</context>
<context>
    <name>headroom::StepHeader</name>
    <message>
        <source>%1: ruled out</source>
        <translation>%1: scheidet aus</translation>
    </message>
</context>
<context>
    <name>headroom::StreamPane</name>
    <message>
        <source>Input rows</source>
        <translation>Input-Zeilen</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>State rows</source>
        <translation>State-Zeilen</translation>
    </message>
    <message>
        <source>State size</source>
        <translation>State-Größe</translation>
    </message>
    <message>
        <source>Removed rows</source>
        <translation>Entfernte Zeilen</translation>
    </message>
    <message>
        <source>Watermark&apos;s advance</source>
        <translation>Watermark-Fortschritt</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>Watermark</translation>
    </message>
    <message>
        <source>has not moved</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Batches</translation>
    </message>
    <message>
        <source>These logs hold no progress report: no batch finished, or none was logged.</source>
        <translation>Diese Logs enthalten keinen Fortschrittsbericht: Kein Batch wurde fertig, oder keiner wurde geloggt.</translation>
    </message>
    <message>
        <source>stream %1</source>
        <translation>Stream %1</translation>
    </message>
</context>
<context>
    <name>headroom::TableView</name>
    <message>
        <source>No row matches the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>headroom::TimelineChart</name>
    <message>
        <source>Stage timeline</source>
        <translation>Stage-Zeitleiste</translation>
    </message>
    <message>
        <source>Task %1, stage %2, partition %3
%4 after %5
Input: %6</source>
        <translation>Task %1, Stage %2, Partition %3
%4 nach %5
Input: %6</translation>
    </message>
    <message>
        <source>Stage %1: %2
Tasks: %3
Duration: %4
%5</source>
        <translation>Stage %1: %2
Tasks: %3
Dauer: %4
%5</translation>
    </message>
</context>
<context>
    <name>headroom::TimelineView</name>
    <message>
        <source>Stage timeline</source>
        <translation>Stage-Zeitleiste</translation>
    </message>
    <message>
        <source>These logs have no stage with a time. The event log, or the driver&apos;s log at INFO level, would fill this view.</source>
        <translation>Diese Logs enthalten keine Stage mit Zeitangabe. Das Event-Log oder das Driver-Log auf Level INFO würde diese Ansicht füllen.</translation>
    </message>
    <message>
        <source>wheel: zoom    drag: pan    Shift+drag: select</source>
        <translation>Rad: Zoom    Ziehen: bewegen    Shift+Ziehen: wählen</translation>
    </message>
    <message>
        <source>    F: first failure</source>
        <translation>    F: erster Fehler</translation>
    </message>
    <message>
        <source>selected stage</source>
        <translation>gewählte Stage</translation>
    </message>
    <message>
        <source>other stages</source>
        <translation>andere Stages</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
</context>
<context>
    <name>headroom::VerdictView</name>
    <message>
        <source>Verdict</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>How much?</source>
        <translation>Wie viel?</translation>
    </message>
    <message>
        <source>The line of the job&apos;s code</source>
        <translation>Die Zeile im Code des Jobs</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Record your own conclusion…</source>
        <translation>Eigenes Fazit festhalten…</translation>
    </message>
</context>
<context>
    <name>headroom::View</name>
    <message>
        <source>Maximise this view</source>
        <translation>Diese Ansicht maximieren</translation>
    </message>
</context>
<context>
    <name>headroom::WhatIfPanel</name>
    <message>
        <source>Heap</source>
        <translation>Heap</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Off-heap</source>
        <translation>Off-Heap</translation>
    </message>
    <message>
        <source>Python memory</source>
        <translation>Python-Speicher</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Memory fraction</source>
        <translation>Memory-Fraction</translation>
    </message>
    <message>
        <source>Storage fraction</source>
        <translation>Storage-Fraction</translation>
    </message>
    <message>
        <source>Shuffle partitions</source>
        <translation>Shuffle-Partitionen</translation>
    </message>
    <message>
        <source>Copy as settings</source>
        <translation>Konfig. kopieren</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Input</translation>
    </message>
    <message>
        <source>If the keys are even, each task reads %1.</source>
        <translation>Bei gleichmäßig verteilten Schlüsseln liest jeder Task %1.</translation>
    </message>
</context>
<context>
    <name>headroom::Workbench</name>
    <message>
        <source>Add a scene</source>
        <translation>Szene hinzufügen</translation>
    </message>
    <message>
        <source>What should the room take from this view? One sentence:</source>
        <translation>Was soll das Publikum aus dieser Ansicht mitnehmen? Ein Satz:</translation>
    </message>
</context>
</TS>
