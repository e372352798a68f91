<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Commands</name>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribirá.</translation>
    </message>
    <message>
        <source>The rerun, or the last good run, to compare with.</source>
        <translation>La reejecución, o la última ejecución correcta, con la que comparar.</translation>
    </message>
    <message>
        <source>Replace hosts, users and paths with aliases.</source>
        <translation>Sustituye hosts, usuarios y rutas por alias.</translation>
    </message>
    <message>
        <source>The screenshot&apos;s size (1440x900).</source>
        <translation>El tamaño de la captura (1440x900).</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light o dark.</translation>
    </message>
    <message>
        <source>Take the screenshot in presentation mode.</source>
        <translation>Toma la captura en modo presentación.</translation>
    </message>
    <message>
        <source>The scene to present, from 1.</source>
        <translation>La escena que se presentará, a partir de 1.</translation>
    </message>
    <message>
        <source>en, de, es or zh_CN.</source>
        <translation>en, de, es o zh_CN.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Finds out why an Apache Spark job ran out of memory.</source>
        <translation>Averigua por qué un job de Apache Spark se quedó sin memoria.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Abre la ventana.</translation>
    </message>
    <message>
        <source>Print the verdict, evidence and fixes.</source>
        <translation>Imprime el veredicto, la evidencia y las soluciones.</translation>
    </message>
    <message>
        <source>Say whether the rerun cured the failure.</source>
        <translation>Indica si la reejecución resolvió el fallo.</translation>
    </message>
    <message>
        <source>Write .html, .pdf, .md or a .headroom case file.</source>
        <translation>Escribe .html, .pdf, .md o un archivo de caso .headroom.</translation>
    </message>
    <message>
        <source>Save the window as a .png.</source>
        <translation>Guarda la ventana como .png.</translation>
    </message>
    <message>
        <source>PATH is a file, a folder, an archive, or - for standard input.
diagnose exits with 0 for no memory failure, 1 for one found or suspected, and 2 if nothing could be read.</source>
        <translation>PATH es un archivo, una carpeta, un archivo comprimido o - para la entrada estándar.
diagnose termina con 0 si no hay fallo de memoria, 1 si encuentra o sospecha uno y 2 si no pudo leer nada.</translation>
    </message>
    <message>
        <source>--language takes en, de, es or zh_CN.</source>
        <translation>--language admite en, de, es o zh_CN.</translation>
    </message>
    <message>
        <source>--%1 does not go with this command. See headroom --help.</source>
        <translation>--%1 no se usa con este comando. Consulta headroom --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. &quot;headroom diagnose PATH&quot; needs none.</source>
        <translation>No hay pantalla en la que abrir la ventana. &quot;headroom diagnose PATH&quot; no la necesita.</translation>
    </message>
    <message>
        <source>%1 holds several applications. Give the files of one.</source>
        <translation>%1 contiene varias aplicaciones. Indica los archivos de una sola.</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme admite light o dark.</translation>
    </message>
    <message>
        <source>Give at least one PATH. See headroom --help.</source>
        <translation>Indica al menos un PATH. Consulta headroom --help.</translation>
    </message>
    <message>
        <source>Give two paths: BEFORE and AFTER.</source>
        <translation>Indica dos rutas: BEFORE y AFTER.</translation>
    </message>
    <message>
        <source>Give a PATH, and --out with a name that ends in .html, .pdf, .md or .headroom.</source>
        <translation>Indica un PATH, y --out con un nombre que termine en .html, .pdf, .md o .headroom.</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>No se guardó %1: %2</translation>
    </message>
    <message>
        <source>Give --out with a name that ends in .png.</source>
        <translation>Indica --out con un nombre que termine en .png.</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, from 960x600 to 8000x8000.</source>
        <translation>--size admite ANCHOxALTO, de 960x600 a 8000x8000.</translation>
    </message>
    <message>
        <source>The result could not be written: %1</source>
        <translation>No se pudo escribir el resultado: %1</translation>
    </message>
    <message>
        <source>Print the history&apos;s jobs as CSV.</source>
        <translation>Imprime los jobs del historial como CSV.</translation>
    </message>
    <message>
        <source>The history of this job alone.</source>
        <translation>Solo el historial de este job.</translation>
    </message>
    <message>
        <source>Group runs into jobs, and say when each will run out.</source>
        <translation>Agrupa las ejecuciones en jobs e indica cuándo se quedará sin memoria cada uno.</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>Indica --json o --csv, no ambos.</translation>
    </message>
    <message>
        <source>These logs hold no job named %1.</source>
        <translation>Estos logs no contienen ningún job llamado %1.</translation>
    </message>
    <message>
        <source>The view to take the screenshot of: failure, log, memory, stages, plan, stream, tasks, executors, cache, settings, timeline, histogram, container, checklist or sizing.</source>
        <translation>La vista que se capturará: failure, log, memory, stages, plan, stream, tasks, executors, cache, settings, timeline, histogram, container, checklist o sizing.</translation>
    </message>
    <message>
        <source>--view takes the name of a view. See headroom --help.</source>
        <translation>--view admite el nombre de una vista. Consulta headroom --help.</translation>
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
        <translation>El proceso que ejecuta tu programa, planifica el trabajo y reparte las tareas. Todo lo que traigas con collect o envíes por broadcast debe caber en su memoria.</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Executor</translation>
    </message>
    <message>
        <source>A Java process that runs tasks and keeps cached data. It runs several tasks at once, and they all share its heap.</source>
        <translation>Un proceso Java que ejecuta tareas y guarda datos en caché. Ejecuta varias tareas a la vez, y todas comparten su heap.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa (stage)</translation>
    </message>
    <message>
        <source>A set of tasks that run the same code, each on its own partition. A shuffle ends one stage and feeds the next.</source>
        <translation>Un conjunto de tareas que ejecutan el mismo código, cada una sobre su partición. Un shuffle termina una etapa y alimenta la siguiente.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>The work of one stage on one partition. On a cluster, Spark tries a failing task four times by default before it aborts the job.</source>
        <translation>El trabajo de una etapa sobre una partición. En un clúster, Spark intenta por defecto cuatro veces una tarea que falla antes de abortar el job.</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>The slice of data that one task processes. Whether a task fits in memory depends on its own slice, not on the size of the whole table.</source>
        <translation>La porción de datos que procesa una tarea. Que una tarea quepa en memoria depende de su porción, no del tamaño de toda la tabla.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>The exchange of rows between stages that brings equal keys into one partition. Joins and groupings usually need one. One stage writes compressed files, and the next fetches them.</source>
        <translation>El intercambio de filas entre etapas que reúne las claves iguales en una partición. Los joins y las agrupaciones suelen necesitarlo. Una etapa escribe archivos comprimidos y la siguiente los descarga.</translation>
    </message>
    <message>
        <source>Adaptive query execution (AQE)</source>
        <translation>Ejecución adaptativa de consultas (AQE)</translation>
    </message>
    <message>
        <source>Spark revises a SQL plan between stages, using measured shuffle sizes. It can merge small partitions, change a join&apos;s strategy and split some skewed join partitions. It does not split an aggregate or a window.</source>
        <translation>Spark revisa el plan SQL entre etapas con los tamaños de shuffle medidos. Puede fusionar particiones pequeñas, cambiar la estrategia de un join y dividir algunas particiones de join con skew. No divide agregaciones ni ventanas.</translation>
    </message>
    <message>
        <source>Fetch failure</source>
        <translation>Fallo de fetch</translation>
    </message>
    <message>
        <source>A task could not get shuffle data from an earlier stage. Usually the executor that held the data had already died, so look for that earlier loss.</source>
        <translation>Una tarea no pudo obtener los datos de shuffle de una etapa anterior. Por lo general, el executor que los tenía ya había muerto, así que busca esa pérdida previa.</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Heap</translation>
    </message>
    <message>
        <source>The memory in which a Java process keeps its objects. Its size is fixed at start by spark.executor.memory or spark.driver.memory. When an object no longer fits, Java throws OutOfMemoryError.</source>
        <translation>La memoria en la que un proceso Java guarda sus objetos. Su tamaño se fija al inicio con spark.executor.memory o spark.driver.memory. Cuando un objeto ya no cabe, Java lanza OutOfMemoryError.</translation>
    </message>
    <message>
        <source>Reserved memory</source>
        <translation>Memoria reservada</translation>
    </message>
    <message>
        <source>A fixed 300 MiB that Spark subtracts from the heap before it sizes execution and storage memory. Nothing is really set aside: any object can use that space.</source>
        <translation>Los 300 MiB fijos que Spark resta del heap antes de dimensionar las memorias de ejecución y de almacenamiento. En realidad no se aparta nada: cualquier objeto puede usar ese espacio.</translation>
    </message>
    <message>
        <source>Execution memory</source>
        <translation>Memoria de ejecución</translation>
    </message>
    <message>
        <source>The part of the heap that Spark hands to sorts, joins and aggregations. It shares one region with storage and can evict cached blocks down to the protected amount. Most operators spill to disk when it runs short.</source>
        <translation>La parte del heap que Spark asigna a ordenamientos, joins y agregaciones. Comparte una región con el almacenamiento y puede desalojar bloques en caché hasta dejar solo la cantidad protegida. Cuando escasea, la mayoría de los operadores hacen spill a disco.</translation>
    </message>
    <message>
        <source>Storage memory</source>
        <translation>Memoria de almacenamiento</translation>
    </message>
    <message>
        <source>The part of the heap that holds cached and broadcast blocks. It may borrow free execution memory, but it never evicts a running task&apos;s data.</source>
        <translation>La parte del heap que guarda los bloques de caché y de broadcast. Puede tomar prestada memoria de ejecución libre, pero nunca desaloja los datos de una tarea en curso.</translation>
    </message>
    <message>
        <source>User memory</source>
        <translation>Memoria de usuario</translation>
    </message>
    <message>
        <source>The heap left after reserved, execution and storage memory. It is meant for your own objects, file buffers and lists being built. Spark neither tracks nor limits them, so they can fill the heap unnoticed.</source>
        <translation>El heap que queda tras las memorias reservada, de ejecución y de almacenamiento. Es para tus propios objetos, los búferes de archivos y las listas en construcción. Spark no los contabiliza ni los limita, así que pueden llenar el heap sin que se note.</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Room in the container beyond the heap, for Java&apos;s own needs, network buffers and Python workers. The default is usually 10% of the heap, and at least 384 MiB. Only the container&apos;s total is enforced.</source>
        <translation>Espacio del contenedor aparte del heap, para las necesidades propias de Java, los búferes de red y los workers de Python. Por defecto suele ser el 10&#xa0;% del heap, y al menos 384 MiB. El límite solo se impone al total del contenedor.</translation>
    </message>
    <message>
        <source>Off-heap memory</source>
        <translation>Memoria off-heap</translation>
    </message>
    <message>
        <source>An optional region outside the heap that Spark manages itself. When it is on, SQL sorts and hash tables take their pages from it alone, and cannot fall back on the heap.</source>
        <translation>Una región opcional fuera del heap que administra el propio Spark. Si está activada, los ordenamientos y las tablas hash de SQL toman sus páginas solo de ella y no pueden recurrir al heap.</translation>
    </message>
    <message>
        <source>Python memory</source>
        <translation>Memoria de Python</translation>
    </message>
    <message>
        <source>Python functions run in worker processes outside the heap, at least one for each running task. They count toward the container, and have no limit of their own unless spark.executor.pyspark.memory is set.</source>
        <translation>Las funciones de Python se ejecutan en procesos worker fuera del heap, al menos uno por tarea en curso. Cuentan para el contenedor y no tienen límite propio, salvo que se defina spark.executor.pyspark.memory.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Contenedor</translation>
    </message>
    <message>
        <source>The memory limit on an executor or driver together with its child processes. For an executor it is heap plus overhead, plus any off-heap and Python allowance. YARN and Kubernetes kill a container that passes it.</source>
        <translation>El límite de memoria de un executor o un driver junto con sus procesos hijos. En un executor es el heap más el overhead, más lo asignado a off-heap y a Python. YARN y Kubernetes matan el contenedor que lo supera.</translation>
    </message>
    <message>
        <source>A task&apos;s share</source>
        <translation>Cuota por tarea</translation>
    </message>
    <message>
        <source>The most execution memory one task can get: the pool divided by the tasks using it. A lone task may take it all; with four running, each gets at most a quarter.</source>
        <translation>El máximo de memoria de ejecución que puede obtener una tarea: el pool dividido entre las tareas que lo usan. Una tarea sola puede tomarlo todo; con cuatro en curso, cada una recibe como mucho un cuarto.</translation>
    </message>
    <message>
        <source>Peak heap</source>
        <translation>Pico de heap</translation>
    </message>
    <message>
        <source>The highest heap use that was sampled. It includes garbage not yet collected, so a high peak alone proves little. Zero means that no sample was taken.</source>
        <translation>El mayor uso de heap muestreado. Incluye basura aún sin recolectar, así que un pico alto prueba poco por sí solo. Cero significa que no se tomó ninguna muestra.</translation>
    </message>
    <message>
        <source>Peak execution memory</source>
        <translation>Pico de memoria de ejecución</translation>
    </message>
    <message>
        <source>The most memory that Spark was seen to grant to sorts, joins and aggregations. Objects that Spark does not track are left out, so the heap can fill while this stays low.</source>
        <translation>El máximo observado de memoria que Spark concedió a ordenamientos, joins y agregaciones. No incluye los objetos que Spark no contabiliza, así que el heap puede llenarse aunque este valor siga bajo.</translation>
    </message>
    <message>
        <source>Peak storage memory</source>
        <translation>Pico de memoria de almacenamiento</translation>
    </message>
    <message>
        <source>The most memory seen in use for cached and broadcast blocks. Different peaks happen at different moments, so do not add this to the others.</source>
        <translation>El máximo observado de memoria usada por bloques de caché y de broadcast. Cada pico ocurre en un momento distinto, así que no lo sumes a los demás.</translation>
    </message>
    <message>
        <source>Peak resident memory (RSS)</source>
        <translation>Pico de memoria residente (RSS)</translation>
    </message>
    <message>
        <source>The most physical memory that the Java or Python processes were seen to hold. A container limit applies to their sum. The last sample before a kill can be well below the true peak.</source>
        <translation>El máximo observado de memoria física ocupada por los procesos de Java o de Python. El límite del contenedor se aplica a su suma. La última muestra antes de un kill puede estar muy por debajo del pico real.</translation>
    </message>
    <message>
        <source>Task input</source>
        <translation>Entrada por tarea</translation>
    </message>
    <message>
        <source>The bytes a task read from files and from the shuffle. They are usually compressed, so the same rows can take many times more room in memory.</source>
        <translation>Los bytes que una tarea leyó de archivos y del shuffle. Suelen estar comprimidos, así que las mismas filas pueden ocupar muchas veces más en memoria.</translation>
    </message>
    <message>
        <source>Records read</source>
        <translation>Registros leídos</translation>
    </message>
    <message>
        <source>The number of rows a task read. After a partial aggregation one record can hold a huge list, so check the bytes as well.</source>
        <translation>El número de filas que leyó una tarea. Tras una agregación parcial, un registro puede contener una lista enorme, así que revisa también los bytes.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How long a task ran. One slow task among quick ones suggests skew, though a slow host or garbage collection can look the same.</source>
        <translation>Cuánto tardó una tarea. Una tarea lenta entre otras rápidas sugiere skew, aunque un host lento o la recolección de basura pueden verse igual.</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Data that a task moved to disk because its execution memory ran short. Spilling is slow but normal: it is how Spark avoids running out.</source>
        <translation>Datos que una tarea volcó a disco porque le faltó memoria de ejecución. El spill es lento pero normal: así evita Spark quedarse sin memoria.</translation>
    </message>
    <message>
        <source>Task peak memory</source>
        <translation>Pico de memoria de la tarea</translation>
    </message>
    <message>
        <source>The most execution memory that Spark recorded for a task&apos;s sorts, joins and aggregations. It leaves out your own objects and Python.</source>
        <translation>El máximo de memoria de ejecución que Spark registró para los ordenamientos, joins y agregaciones de una tarea. No incluye tus propios objetos ni Python.</translation>
    </message>
    <message>
        <source>Garbage collection (GC) time</source>
        <translation>Tiempo de recolección de basura (GC)</translation>
    </message>
    <message>
        <source>Time that Java spent freeing memory while the task ran. Tasks in one executor share the same pauses. A large part of the run time suggests a nearly full heap.</source>
        <translation>El tiempo que Java dedicó a liberar memoria mientras se ejecutaba la tarea. Las tareas de un executor comparten las mismas pausas. Si es gran parte de la duración, sugiere un heap casi lleno.</translation>
    </message>
    <message>
        <source>Result size</source>
        <translation>Tamaño del resultado</translation>
    </message>
    <message>
        <source>The bytes a task sent back to the driver. Collected rows travel compressed and can grow a hundredfold when the driver unpacks them.</source>
        <translation>Los bytes que una tarea devolvió al driver. Las filas de un collect viajan comprimidas y pueden crecer cien veces cuando el driver las descomprime.</translation>
    </message>
    <message>
        <source>Shuffle write</source>
        <translation>Escritura de shuffle</translation>
    </message>
    <message>
        <source>The compressed bytes a task wrote for the next stage. The total tells you how much that stage must read, even if none of its tasks finishes.</source>
        <translation>Los bytes comprimidos que una tarea escribió para la etapa siguiente. El total indica cuánto debe leer esa etapa, aunque ninguna de sus tareas termine.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>The middle value: half the tasks lie below it and half above. One huge task hardly moves it, so it shows what is typical.</source>
        <translation>El valor central: la mitad de las tareas queda por debajo y la otra mitad por encima. Una tarea enorme apenas lo mueve, así que muestra lo típico.</translation>
    </message>
    <message>
        <source>95th percentile (p95)</source>
        <translation>Percentil 95 (p95)</translation>
    </message>
    <message>
        <source>The value that 95% of the tasks do not exceed. A maximum far above it means that only a few tasks are unusual.</source>
        <translation>El valor que el 95&#xa0;% de las tareas no supera. Un máximo muy por encima significa que solo unas pocas tareas son atípicas.</translation>
    </message>
    <message>
        <source>Target band</source>
        <translation>Rango objetivo</translation>
    </message>
    <message>
        <source>128 to 200 MiB of input for each task: a rule of thumb, not a limit. Aim lower when the heap is small or the rows grow a lot in memory.</source>
        <translation>De 128 a 200 MiB de entrada por tarea: una regla práctica, no un límite. Apunta más bajo si el heap es pequeño o las filas crecen mucho en memoria.</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>Inferido</translation>
    </message>
    <message>
        <source>Worked out from other figures, not measured. A task that died often leaves no metrics; its input is then what the earlier stages wrote, less what the other tasks read.</source>
        <translation>Deducido de otras cifras, no medido. Una tarea que muere no suele dejar métricas; su entrada es entonces lo que escribieron las etapas anteriores menos lo que leyeron las demás tareas.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Driver heap</source>
        <translation>Heap del driver</translation>
    </message>
    <message>
        <source>The driver&apos;s Java heap ran out, often while collecting rows or building a broadcast table. Every task may still have succeeded. Larger executors cannot help.</source>
        <translation>Se agotó el heap de Java del driver, a menudo al recopilar filas o construir una tabla de broadcast. Aun así, todas las tareas pueden haber terminado bien. Unos executors más grandes no ayudan.</translation>
    </message>
    <message>
        <source>Result size limit</source>
        <translation>Límite de tamaño del resultado</translation>
    </message>
    <message>
        <source>The results of a stage&apos;s tasks added up to more than spark.driver.maxResultSize. Spark stopped the job to protect the driver; no memory had run out.</source>
        <translation>Los resultados de las tareas de una etapa sumaron más que spark.driver.maxResultSize. Spark detuvo el job para proteger el driver; no se había agotado ninguna memoria.</translation>
    </message>
    <message>
        <source>Broadcast limit</source>
        <translation>Límite de broadcast</translation>
    </message>
    <message>
        <source>A broadcast table passed Spark&apos;s cap of 8 GiB, or its cap on rows, at most 512 million. More memory does not lift either. Change the join.</source>
        <translation>Una tabla de broadcast superó el tope de Spark de 8 GiB, o su tope de filas, de 512 millones como máximo. Más memoria no eleva ninguno de los dos. Cambia el join.</translation>
    </message>
    <message>
        <source>Driver container</source>
        <translation>Contenedor del driver</translation>
    </message>
    <message>
        <source>The driver and its Python process together passed their memory limit and were killed from outside. The logs often just stop.</source>
        <translation>El driver y su proceso de Python superaron juntos su límite de memoria y fueron terminados desde fuera. A menudo los logs simplemente se cortan.</translation>
    </message>
    <message>
        <source>Driver native memory</source>
        <translation>Memoria nativa del driver</translation>
    </message>
    <message>
        <source>The driver ran out of something outside its heap: direct buffers, Metaspace for classes, or threads. The error message names which.</source>
        <translation>Al driver se le agotó algo fuera del heap: búferes directos, Metaspace para clases o hilos. El mensaje de error indica qué.</translation>
    </message>
    <message>
        <source>Executor heap</source>
        <translation>Heap del executor</translation>
    </message>
    <message>
        <source>A task could not get heap memory: either Java&apos;s heap was full, or the task&apos;s share of execution memory ran out. In local mode, tasks use the driver&apos;s heap.</source>
        <translation>Una tarea no pudo obtener memoria del heap: o el heap de Java estaba lleno, o se agotó su cuota de memoria de ejecución. En modo local, las tareas usan el heap del driver.</translation>
    </message>
    <message>
        <source>Executor container</source>
        <translation>Contenedor del executor</translation>
    </message>
    <message>
        <source>An executor and its Python workers together passed their memory limit and were killed from outside. Java throws no error, and the heap may be nearly empty.</source>
        <translation>Un executor y sus workers de Python superaron juntos su límite de memoria y fueron terminados desde fuera. Java no lanza ningún error, y el heap puede estar casi vacío.</translation>
    </message>
    <message>
        <source>Executor native memory</source>
        <translation>Memoria nativa del executor</translation>
    </message>
    <message>
        <source>An executor ran out of something outside its heap: direct buffers, Metaspace for classes, or threads. The error message names which.</source>
        <translation>A un executor se le agotó algo fuera del heap: búferes directos, Metaspace para clases o hilos. El mensaje de error indica qué.</translation>
    </message>
    <message>
        <source>Python worker</source>
        <translation>Worker de Python</translation>
    </message>
    <message>
        <source>A Python process running your function could not allocate memory, typically at the limit set by spark.executor.pyspark.memory. A larger Java heap cannot help.</source>
        <translation>Un proceso de Python que ejecutaba tu función no pudo asignar memoria, normalmente al llegar al límite de spark.executor.pyspark.memory. Un heap de Java más grande no ayuda.</translation>
    </message>
    <message>
        <source>No memory failure</source>
        <translation>Sin fallo de memoria</translation>
    </message>
    <message>
        <source>These logs show no memory limit being crossed. If the job failed, look at its first error for another reason.</source>
        <translation>Estos logs no muestran que se superara ningún límite de memoria. Si el job falló, busca otro motivo en su primer error.</translation>
    </message>
    <message>
        <source>Unknown limit</source>
        <translation>Límite desconocido</translation>
    </message>
    <message>
        <source>The failure may be about memory, but these logs cannot tell. The log of the process that died usually settles it.</source>
        <translation>El fallo puede ser de memoria, pero estos logs no permiten saberlo. El log del proceso que murió suele aclararlo.</translation>
    </message>
    <message>
        <source>Too much collected</source>
        <translation>Collect excesivo</translation>
    </message>
    <message>
        <source>An action such as collect() or toPandas() brought too many rows to the driver. Write them out from the executors, or aggregate or limit them first.</source>
        <translation>Una acción como collect() o toPandas() llevó demasiadas filas al driver. Escríbelas desde los executors, o agrégalas o limítalas antes.</translation>
    </message>
    <message>
        <source>Broadcast too large</source>
        <translation>Broadcast demasiado grande</translation>
    </message>
    <message>
        <source>A table sent whole to every executor did not fit. The driver builds it on its heap, and each executor keeps a copy. It can be far larger there than on disk.</source>
        <translation>Una tabla que se envía entera a cada executor no cupo. El driver la construye en su heap y cada executor guarda una copia. Ahí puede ser mucho más grande que en disco.</translation>
    </message>
    <message>
        <source>Driver bookkeeping</source>
        <translation>Metadatos del driver</translation>
    </message>
    <message>
        <source>The driver filled up with what it keeps about the work: very many tasks or files, a long plan or lineage, large closures or growing accumulators.</source>
        <translation>El driver se llenó con lo que guarda sobre el trabajo: muchísimas tareas o archivos, un plan o un linaje largo, closures grandes o acumuladores que crecen.</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Skew (sesgo de datos)</translation>
    </message>
    <message>
        <source>A few partitions hold far more than the rest, usually because one key is very common. Their tasks fail again and again while the others finish.</source>
        <translation>Unas pocas particiones contienen mucho más que el resto, normalmente porque una clave es muy frecuente. Sus tareas fallan una y otra vez mientras las demás terminan.</translation>
    </message>
    <message>
        <source>Partitions too large</source>
        <translation>Particiones demasiado grandes</translation>
    </message>
    <message>
        <source>The rows are ordinary and evenly spread, but there are too many in every partition. More partitions give each task less to hold.</source>
        <translation>Las filas son normales y están bien repartidas, pero hay demasiadas en cada partición. Con más particiones, cada tarea retiene menos.</translation>
    </message>
    <message>
        <source>Huge groups</source>
        <translation>Grupos enormes</translation>
    </message>
    <message>
        <source>An operation such as collect_list or groupByKey gathers each key&apos;s rows into one enormous value. More partitions cannot split a group, so the code must change.</source>
        <translation>Una operación como collect_list o groupByKey reúne las filas de cada clave en un único valor enorme. Más particiones no pueden dividir un grupo, así que hay que cambiar el código.</translation>
    </message>
    <message>
        <source>Rows multiplied</source>
        <translation>Filas multiplicadas</translation>
    </message>
    <message>
        <source>An operation such as explode turns each row into very many. A task&apos;s input looks small while the data it makes does not fit.</source>
        <translation>Una operación como explode convierte cada fila en muchísimas. La entrada de la tarea parece pequeña, pero los datos que genera no caben.</translation>
    </message>
    <message>
        <source>Cache crowds the heap</source>
        <translation>La caché satura el heap</translation>
    </message>
    <message>
        <source>Cached data left too little heap for the tasks. Spark evicts blocks for memory that it tracks, but not for other objects, such as a list being built.</source>
        <translation>Los datos en caché dejaron muy poco heap a las tareas. Spark desaloja bloques para la memoria que contabiliza, pero no para otros objetos, como una lista en construcción.</translation>
    </message>
    <message>
        <source>Too many tasks at once</source>
        <translation>Demasiadas tareas a la vez</translation>
    </message>
    <message>
        <source>Each task would fit alone, but too many run together in one heap. Different partitions fail at the same moment, and some may pass on a retry.</source>
        <translation>Cada tarea cabría sola, pero se ejecutan demasiadas juntas en un heap. Distintas particiones fallan en el mismo momento, y algunas pueden pasar al reintentarlas.</translation>
    </message>
    <message>
        <source>Python needs too much</source>
        <translation>Python necesita demasiado</translation>
    </message>
    <message>
        <source>Python code held more than its worker or the container allows. That memory lies outside the Java heap, where Spark cannot spill it.</source>
        <translation>El código Python ocupó más de lo que permiten su worker o el contenedor. Esa memoria está fuera del heap de Java, donde Spark no puede volcarla a disco.</translation>
    </message>
    <message>
        <source>Overhead too small</source>
        <translation>Overhead insuficiente</translation>
    </message>
    <message>
        <source>Memory outside the heap outgrew the room left for it in the container, and nothing in the logs points to a more exact reason.</source>
        <translation>La memoria fuera del heap superó el espacio que tenía en el contenedor, y nada en los logs apunta a un motivo más preciso.</translation>
    </message>
    <message>
        <source>Too little memory</source>
        <translation>Memoria insuficiente</translation>
    </message>
    <message>
        <source>The work is ordinary and evenly spread, and the memory setting is too small for it. This is the answer only once the other causes are ruled out.</source>
        <translation>El trabajo es normal y está bien repartido, y la memoria configurada no le alcanza. Esta es la respuesta solo cuando se han descartado las demás causas.</translation>
    </message>
    <message>
        <source>Unknown cause</source>
        <translation>Causa desconocida</translation>
    </message>
    <message>
        <source>The logs do not show why the data did not fit. An event log with task metrics gives the most to go on.</source>
        <translation>Los logs no muestran por qué no cupieron los datos. Un log de eventos con métricas de tareas es lo que más pistas da.</translation>
    </message>
    <message>
        <source>Exit code 1</source>
        <translation>Código de salida 1</translation>
    </message>
    <message>
        <source>A general error, such as an uncaught exception or a failed start. It says nothing about memory; read the log of the process.</source>
        <translation>Un error general, como una excepción no capturada o un arranque fallido. No dice nada de la memoria; lee el log del proceso.</translation>
    </message>
    <message>
        <source>Exit code 3</source>
        <translation>Código de salida 3</translation>
    </message>
    <message>
        <source>Java exits with 3 at its first OutOfMemoryError when -XX:+ExitOnOutOfMemoryError is set. Spark also uses 3 for a path that was not found, so check the Java options.</source>
        <translation>Java termina con 3 en su primer OutOfMemoryError si se usa -XX:+ExitOnOutOfMemoryError. Spark también usa 3 cuando no encuentra una ruta, así que revisa las opciones de Java.</translation>
    </message>
    <message>
        <source>Exit code 11</source>
        <translation>Código de salida 11</translation>
    </message>
    <message>
        <source>The application master on YARN gave up after too many executors failed. This is a consequence: find the first executor that was lost.</source>
        <translation>El application master de YARN se rindió tras fallar demasiados executors. Es una consecuencia: busca el primer executor que se perdió.</translation>
    </message>
    <message>
        <source>Exit code 13</source>
        <translation>Código de salida 13</translation>
    </message>
    <message>
        <source>The application master on YARN never saw the Spark context start. The driver&apos;s log gives the reason, which need not be memory.</source>
        <translation>El application master de YARN nunca vio arrancar el contexto de Spark. El log del driver da el motivo, que no tiene por qué ser la memoria.</translation>
    </message>
    <message>
        <source>Exit code 50</source>
        <translation>Código de salida 50</translation>
    </message>
    <message>
        <source>An uncaught exception ended the process. Read its log: Spark 3.5 also exits with 50 when another exception wraps an OutOfMemoryError.</source>
        <translation>Una excepción no capturada terminó el proceso. Lee su log: Spark 3.5 también termina con 50 cuando otra excepción envuelve un OutOfMemoryError.</translation>
    </message>
    <message>
        <source>Exit code 52</source>
        <translation>Código de salida 52</translation>
    </message>
    <message>
        <source>An uncaught OutOfMemoryError ended the Java process. Usually the heap ran out; the process&apos;s own log names the kind of memory.</source>
        <translation>Un OutOfMemoryError no capturado terminó el proceso Java. Lo habitual es que se agotara el heap; el log del propio proceso indica el tipo de memoria.</translation>
    </message>
    <message>
        <source>Exit code 56</source>
        <translation>Código de salida 56</translation>
    </message>
    <message>
        <source>The executor quit after 60 heartbeats to the driver failed. Look at the driver, which may have been stalled or dead.</source>
        <translation>El executor terminó tras fallar 60 heartbeats al driver. Revisa el driver, que pudo estar bloqueado o muerto.</translation>
    </message>
    <message>
        <source>Exit code 134</source>
        <translation>Código de salida 134</translation>
    </message>
    <message>
        <source>Java crashed (SIGABRT). Blame memory only if the output also reports insufficient memory for the Java runtime, or an OutOfMemoryError.</source>
        <translation>Java se cayó (SIGABRT). Atribúyelo a la memoria solo si la salida también informa de memoria insuficiente para el entorno de ejecución de Java, o de un OutOfMemoryError.</translation>
    </message>
    <message>
        <source>Exit code 137</source>
        <translation>Código de salida 137</translation>
    </message>
    <message>
        <source>The process was killed with SIGKILL. A container limit or the kernel may have done it, but so may a forced stop or a kill -9 hook after a heap error.</source>
        <translation>El proceso fue terminado con SIGKILL. Pudo ser el límite de un contenedor o el kernel, pero también una parada forzada o un hook kill -9 tras un error de heap.</translation>
    </message>
    <message>
        <source>Exit code 143</source>
        <translation>Código de salida 143</translation>
    </message>
    <message>
        <source>The process was asked to stop with SIGTERM. That is normal at shutdown or scale-down. On YARN it can also follow a heap error, so check the executor&apos;s stdout.</source>
        <translation>Se pidió al proceso que se detuviera con SIGTERM. Es normal al apagar o al reducir el clúster. En YARN también puede seguir a un error de heap, así que revisa el stdout del executor.</translation>
    </message>
    <message>
        <source>Exit status -100</source>
        <translation>Estado de salida -100</translation>
    </message>
    <message>
        <source>YARN aborted the container because its node was lost or the container was released. This is not a memory failure.</source>
        <translation>YARN abortó el contenedor porque se perdió su nodo o se liberó el contenedor. No es un fallo de memoria.</translation>
    </message>
    <message>
        <source>Exit status -102</source>
        <translation>Estado de salida -102</translation>
    </message>
    <message>
        <source>YARN preempted the container to give its resources to other work. This is not a memory failure.</source>
        <translation>YARN desalojó el contenedor (preemption) para dar sus recursos a otro trabajo. No es un fallo de memoria.</translation>
    </message>
    <message>
        <source>Exit status -103</source>
        <translation>Estado de salida -103</translation>
    </message>
    <message>
        <source>YARN killed the container for passing its virtual memory limit, by default 2.1 times the physical one. That counts address space, not RAM in use.</source>
        <translation>YARN mató el contenedor por superar su límite de memoria virtual, por defecto 2,1 veces el de la física. Ese límite cuenta el espacio de direcciones, no la RAM en uso.</translation>
    </message>
    <message>
        <source>Exit status -104</source>
        <translation>Estado de salida -104</translation>
    </message>
    <message>
        <source>YARN killed the container for passing its physical memory limit. This proves that the total was too large, but not which part grew.</source>
        <translation>YARN mató el contenedor por superar su límite de memoria física. Esto prueba que el total era excesivo, pero no qué parte creció.</translation>
    </message>
    <message>
        <source>The heap of each executor, 1g by default. Always give a unit, as in 4g. It does nothing in local mode, where tasks use the driver&apos;s heap.</source>
        <translation>El heap de cada executor, 1g por defecto. Indica siempre una unidad, como en 4g. No tiene efecto en modo local, donde las tareas usan el heap del driver.</translation>
    </message>
    <message>
        <source>The driver&apos;s heap, 1g by default. Give it to spark-submit: set in the code of a submitted job, it is logged but comes too late to apply.</source>
        <translation>El heap del driver, 1g por defecto. Pásalo a spark-submit: si se define en el código de un job ya enviado, queda en el log pero llega tarde para aplicarse.</translation>
    </message>
    <message>
        <source>Room in each executor&apos;s container beyond the heap. When set, it replaces the factor and the 384 MiB minimum, even if it is smaller. A bare number means MiB.</source>
        <translation>Espacio aparte del heap en el contenedor de cada executor. Si se define, sustituye al factor y al mínimo de 384 MiB, aunque sea menor. Un número sin unidad son MiB.</translation>
    </message>
    <message>
        <source>Room in the driver&apos;s container beyond the heap, which its Python process also uses. Spark applies it only in cluster mode.</source>
        <translation>Espacio aparte del heap en el contenedor del driver, que también usa su proceso de Python. Spark solo lo aplica en modo cluster.</translation>
    </message>
    <message>
        <source>The executor&apos;s overhead as a part of its heap, used when no exact overhead is set (Spark 3.3 and later). The default is 0.1, or 0.4 for Python and R jobs on Kubernetes in cluster mode.</source>
        <translation>El overhead del executor como fracción de su heap; se usa si no se define un overhead exacto (Spark 3.3 y posteriores). Por defecto es 0.1, o 0.4 para jobs de Python y R en Kubernetes en modo cluster.</translation>
    </message>
    <message>
        <source>The driver&apos;s overhead as a part of its heap, in cluster mode when no exact overhead is set (Spark 3.3 and later). The default is 0.1, or 0.4 for Python and R jobs on Kubernetes.</source>
        <translation>El overhead del driver como fracción de su heap, en modo cluster y si no se define un overhead exacto (Spark 3.3 y posteriores). Por defecto es 0.1, o 0.4 para jobs de Python y R en Kubernetes.</translation>
    </message>
    <message>
        <source>The cores of each executor, which decide how many tasks share its heap. The default is 1 on YARN and Kubernetes, and all of the worker&apos;s cores on a standalone cluster.</source>
        <translation>Los núcleos de cada executor, que determinan cuántas tareas comparten su heap. Por defecto es 1 en YARN y Kubernetes, y todos los núcleos del worker en un clúster standalone.</translation>
    </message>
    <message>
        <source>The cores that each task claims, 1 by default. Raising it to 2 halves the number of tasks that run together in a heap.</source>
        <translation>Los núcleos que ocupa cada tarea, 1 por defecto. Subirlo a 2 reduce a la mitad las tareas que se ejecutan juntas en un heap.</translation>
    </message>
    <message>
        <source>The part of the heap, less 300 MiB, that execution and storage share; 0.6 by default. Raising it leaves less room for objects that Spark does not track.</source>
        <translation>La parte del heap, menos 300 MiB, que comparten ejecución y almacenamiento; 0.6 por defecto. Subirla deja menos espacio a los objetos que Spark no contabiliza.</translation>
    </message>
    <message>
        <source>The part of the shared region in which cached blocks are safe from eviction by execution; 0.5 by default. It is a floor, not a cap: the cache may grow past it.</source>
        <translation>La parte de la región compartida en la que la ejecución no puede desalojar los bloques en caché; 0.5 por defecto. Es un mínimo, no un tope: la caché puede crecer más.</translation>
    </message>
    <message>
        <source>Turns on Spark&apos;s off-heap region; false by default. SQL sorts and hash tables then use only that region, so spark.memory.offHeap.size must be large enough for them.</source>
        <translation>Activa la región off-heap de Spark; false por defecto. Los ordenamientos y las tablas hash de SQL usan entonces solo esa región, así que spark.memory.offHeap.size debe alcanzar para ellos.</translation>
    </message>
    <message>
        <source>The size of the off-heap region when it is enabled. Current Spark versions add it to the executor&apos;s container. A bare number means bytes, so give a unit.</source>
        <translation>El tamaño de la región off-heap cuando está activada. Las versiones actuales de Spark lo suman al contenedor del executor. Un número sin unidad son bytes, así que indica una.</translation>
    </message>
    <message>
        <source>An allowance for an executor&apos;s Python workers, unset by default. It is divided by the executor&apos;s cores and limits each worker&apos;s address space. On YARN, and Kubernetes in cluster mode, it also enlarges the container.</source>
        <translation>Una asignación para los workers de Python de un executor, sin definir por defecto. Se divide entre los núcleos del executor y limita el espacio de direcciones de cada worker. En YARN, y en Kubernetes en modo cluster, también agranda el contenedor.</translation>
    </message>
    <message>
        <source>The most that one stage&apos;s tasks may send to the driver, counted as serialized bytes; 1g by default. A value of 0 removes the guard and adds no memory.</source>
        <translation>El máximo que las tareas de una etapa pueden enviar al driver, en bytes serializados; 1g por defecto. El valor 0 quita la protección y no añade memoria.</translation>
    </message>
    <message>
        <source>The number of partitions after a DataFrame or SQL shuffle, 200 by default. It does not affect file scans or RDD code, and AQE may merge the partitions again.</source>
        <translation>El número de particiones tras un shuffle de DataFrame o SQL, 200 por defecto. No afecta a la lectura de archivos ni al código RDD, y AQE puede volver a fusionar las particiones.</translation>
    </message>
    <message>
        <source>The number of partitions for RDD shuffles and parallelize when the code gives none. DataFrame shuffles use spark.sql.shuffle.partitions instead.</source>
        <translation>El número de particiones de los shuffles de RDD y de parallelize cuando el código no indica ninguno. Los shuffles de DataFrame usan en su lugar spark.sql.shuffle.partitions.</translation>
    </message>
    <message>
        <source>The most bytes on disk that Spark aims to give one scan task, 128 MiB by default. It cannot split a gzip file or a Parquet row group.</source>
        <translation>El máximo de bytes en disco que Spark intenta dar a una tarea de lectura, 128 MiB por defecto. No puede dividir un archivo gzip ni un row group de Parquet.</translation>
    </message>
    <message>
        <source>Turns on adaptive query execution (AQE), the default in current Spark versions. Merging small partitions and splitting skewed joins both depend on it.</source>
        <translation>Activa la ejecución adaptativa de consultas (AQE), activa por defecto en las versiones actuales de Spark. De ella dependen la fusión de particiones pequeñas y la división de joins con skew.</translation>
    </message>
    <message>
        <source>The compressed size that AQE aims for when it merges or splits shuffle partitions, 64 MiB by default. Lower it to keep tasks small.</source>
        <translation>El tamaño comprimido que busca AQE al fusionar o dividir particiones de shuffle, 64 MiB por defecto. Bájalo para mantener pequeñas las tareas.</translation>
    </message>
    <message>
        <source>Lets AQE merge small neighbouring shuffle partitions; true by default. This can undo a rise in spark.sql.shuffle.partitions.</source>
        <translation>Permite a AQE fusionar particiones de shuffle pequeñas y contiguas; true por defecto. Esto puede anular un aumento de spark.sql.shuffle.partitions.</translation>
    </message>
    <message>
        <source>The number of shuffle partitions before AQE merges them. It is unset by default; when set, it takes the place of spark.sql.shuffle.partitions.</source>
        <translation>El número de particiones de shuffle antes de que AQE las fusione. Por defecto no está definido; si se define, sustituye a spark.sql.shuffle.partitions.</translation>
    </message>
    <message>
        <source>Lets AQE split an oversized partition of a shuffled join; true by default. It never splits a full outer join, an aggregate or a window.</source>
        <translation>Permite a AQE dividir una partición demasiado grande de un join con shuffle; true por defecto. Nunca divide un full outer join, una agregación ni una ventana.</translation>
    </message>
    <message>
        <source>How many times the median a join partition must exceed before AQE splits it; 5 by default. The partition must pass the size threshold too.</source>
        <translation>Cuántas veces la mediana debe superar una partición de join para que AQE la divida; 5 por defecto. La partición también debe superar el umbral de tamaño.</translation>
    </message>
    <message>
        <source>The compressed size that a join partition must exceed before AQE splits it; 256 MiB by default. A smaller partition can still overflow a heap once unpacked.</source>
        <translation>El tamaño comprimido que debe superar una partición de join para que AQE la divida; 256 MiB por defecto. Una partición menor aún puede desbordar un heap al descomprimirse.</translation>
    </message>
    <message>
        <source>Lets AQE split a skewed join even when that costs an extra shuffle (Spark 3.3 and later). The default is false.</source>
        <translation>Permite a AQE dividir un join con skew aunque cueste un shuffle adicional (Spark 3.3 y posteriores). Por defecto es false.</translation>
    </message>
    <message>
        <source>The measured shuffle size up to which AQE switches a join to a broadcast (Spark 3.2 and later). By default it follows spark.sql.autoBroadcastJoinThreshold.</source>
        <translation>El tamaño de shuffle medido hasta el que AQE convierte un join en broadcast (Spark 3.2 y posteriores). Por defecto sigue a spark.sql.autoBroadcastJoinThreshold.</translation>
    </message>
    <message>
        <source>Spark broadcasts a join side whose estimated size is within this, 10 MiB by default. The real size can be far larger. A value of -1 turns this off, but a broadcast hint still applies.</source>
        <translation>Spark hace broadcast del lado de un join cuyo tamaño estimado no supere este valor, 10 MiB por defecto. El tamaño real puede ser mucho mayor. El valor -1 lo desactiva, pero un hint de broadcast se sigue aplicando.</translation>
    </message>
    <message>
        <source>Makes toPandas() move data in Arrow&apos;s column format, which needs less of the driver&apos;s heap. The whole result must still fit in the driver&apos;s Python process.</source>
        <translation>Hace que toPandas() mueva los datos en el formato columnar de Arrow, que necesita menos heap del driver. El resultado completo aún debe caber en el proceso de Python del driver.</translation>
    </message>
    <message>
        <source>The most rows in one Arrow batch sent to Python, 10,000 by default. Lower it for wide rows. It does not limit a grouped applyInPandas, which loads a whole group.</source>
        <translation>El máximo de filas de un lote de Arrow enviado a Python, 10&#xa0;000 por defecto. Bájalo si las filas son anchas. No limita un applyInPandas agrupado, que carga un grupo entero.</translation>
    </message>
    <message>
        <source>The most bytes in one Arrow batch sent to Python (Spark 4.0 and later). It does not limit a grouped applyInPandas, which loads a whole group.</source>
        <translation>El máximo de bytes de un lote de Arrow enviado a Python (Spark 4.0 y posteriores). No limita un applyInPandas agrupado, que carga un grupo entero.</translation>
    </message>
    <message>
        <source>How many rows of one window partition Spark keeps in a plain list before it moves them to a buffer that can spill; 4096 by default. Lower it for very wide rows.</source>
        <translation>Cuántas filas de una partición de ventana guarda Spark en una lista simple antes de pasarlas a un búfer que admite spill; 4096 por defecto. Bájalo si las filas son muy anchas.</translation>
    </message>
    <message>
        <source>The largest buffer that Kryo may use to serialize one object; 64m by default, and it must stay under 2048m. Passing it is a buffer overflow, not a lack of memory.</source>
        <translation>El mayor búfer que Kryo puede usar para serializar un objeto; 64m por defecto, y debe ser menor que 2048m. Superarlo es un desbordamiento de búfer, no falta de memoria.</translation>
    </message>
    <message>
        <source>Writes each executor&apos;s memory peaks for each stage to the event log; false by default. It adds evidence and cures nothing.</source>
        <translation>Escribe en el log de eventos los picos de memoria de cada executor en cada etapa; false por defecto. Aporta evidencia, pero no resuelve nada.</translation>
    </message>
    <message>
        <source>Measures the resident memory of an executor&apos;s Java and Python processes on Linux; false by default. It shows which of them filled a container.</source>
        <translation>Mide en Linux la memoria residente de los procesos de Java y Python de un executor; false por defecto. Muestra cuál de ellos llenó un contenedor.</translation>
    </message>
    <message>
        <source>How often an executor samples its memory, in milliseconds. By default it does so only at each heartbeat, and can miss short peaks.</source>
        <translation>Cada cuánto muestrea un executor su memoria, en milisegundos. Por defecto solo lo hace en cada heartbeat, y puede perderse picos breves.</translation>
    </message>
    <message>
        <source>Just set the overhead or the memory fraction with spark.conf.set.</source>
        <translation>Basta con definir el overhead o la fracción de memoria con spark.conf.set.</translation>
    </message>
    <message>
        <source>These settings are fixed when the application starts, and current Spark versions throw an error if you change them later. Submit the job again with --conf.</source>
        <translation>Estos ajustes se fijan al iniciar la aplicación, y las versiones actuales de Spark lanzan un error si los cambias después. Vuelve a enviar el job con --conf.</translation>
    </message>
    <message>
        <source>Set targetPostShuffleInputSize to 256MB to save memory.</source>
        <translation>Pon targetPostShuffleInputSize en 256MB para ahorrar memoria.</translation>
    </message>
    <message>
        <source>That key is deprecated, but Spark still reads it when no advisory size is set. 256MB is four times the default, so partitions may get larger.</source>
        <translation>Esa clave está obsoleta, pero Spark aún la lee si no se define un tamaño recomendado (advisory). 256MB es cuatro veces el valor por defecto, así que las particiones pueden crecer.</translation>
    </message>
    <message>
        <source>Add a random salt to both sides of the join.</source>
        <translation>Añade un salt aleatorio a ambos lados del join.</translation>
    </message>
    <message>
        <source>Rows then match only when their salts happen to agree, so most matches silently vanish. Salt one side, and copy the other side once for every salt.</source>
        <translation>Así las filas solo se emparejan si sus salts coinciden por azar, y la mayoría de las coincidencias desaparece sin aviso. Aplica el salt a un lado y copia el otro una vez por cada salt.</translation>
    </message>
    <message>
        <source>Repartition by the key, or add partitions, to cure a hot key.</source>
        <translation>Reparticiona por la clave, o añade particiones, para resolver una clave caliente.</translation>
    </message>
    <message>
        <source>Rows with equal keys always meet in one partition, however many there are. An explicit repartition on the join key also stops AQE from splitting the join.</source>
        <translation>Las filas con la misma clave siempre acaban en una partición, haya las que haya. Además, un repartition explícito por la clave del join impide que AQE divida el join.</translation>
    </message>
    <message>
        <source>AQE takes care of any skew.</source>
        <translation>AQE se encarga de cualquier skew.</translation>
    </message>
    <message>
        <source>AQE splits only certain joins, and only partitions above both its size threshold and its multiple of the median. It does not split aggregates, windows or grouped pandas functions.</source>
        <translation>AQE solo divide ciertos joins, y solo las particiones que superan tanto su umbral de tamaño como su múltiplo de la mediana. No divide agregaciones, ventanas ni funciones de pandas agrupadas.</translation>
    </message>
    <message>
        <source>Switch the cache from MEMORY_ONLY to MEMORY_AND_DISK.</source>
        <translation>Cambia la caché de MEMORY_ONLY a MEMORY_AND_DISK.</translation>
    </message>
    <message>
        <source>DataFrames already use memory and disk; MEMORY_ONLY is the default for RDDs. Both levels take the same memory. To free the heap, use DISK_ONLY or do not cache.</source>
        <translation>Los DataFrames ya usan memoria y disco; MEMORY_ONLY es el nivel por defecto de los RDD. Ambos niveles ocupan la misma memoria. Para liberar el heap, usa DISK_ONLY o no uses caché.</translation>
    </message>
    <message>
        <source>A container kill means the overhead overflowed, and more heap leaves less overhead.</source>
        <translation>Si matan el contenedor es que se desbordó el overhead, y más heap deja menos overhead.</translation>
    </message>
    <message>
        <source>The limit applies to the total, and Spark computes it by adding the parts. More heap makes the container larger. More overhead is still the cheaper cure.</source>
        <translation>El límite se aplica al total, y Spark lo calcula sumando las partes. Más heap agranda el contenedor. Aun así, más overhead es la solución más barata.</translation>
    </message>
    <message>
        <source>Exit code 137 means you need more overhead.</source>
        <translation>El código de salida 137 significa que necesitas más overhead.</translation>
    </message>
    <message>
        <source>137 only means SIGKILL, which a hook can also send after a heap error. Check the executor&apos;s stdout first. On standalone clusters and in local mode, any container limit is set outside Spark.</source>
        <translation>137 solo significa SIGKILL, que un hook también puede enviar tras un error de heap. Revisa primero el stdout del executor. En clústeres standalone y en modo local, todo límite de contenedor se define fuera de Spark.</translation>
    </message>
    <message>
        <source>The error is in the driver&apos;s log, so the driver ran out.</source>
        <translation>El error está en el log del driver, así que el driver se quedó sin memoria.</translation>
    </message>
    <message>
        <source>The driver repeats its executors&apos; errors, even under collectToPython or “Driver stacktrace”. A “Lost task” line names the executor that really failed.</source>
        <translation>El driver repite los errores de sus executors, incluso bajo collectToPython o “Driver stacktrace”. Una línea “Lost task” nombra el executor que falló realmente.</translation>
    </message>
    <message>
        <source>A broadcast table has to fit in the overhead.</source>
        <translation>Una tabla de broadcast tiene que caber en el overhead.</translation>
    </message>
    <message>
        <source>It lives on the heap, first the driver&apos;s and then every executor&apos;s. More overhead gives it no room.</source>
        <translation>Reside en el heap, primero en el del driver y luego en el de cada executor. Más overhead no le da espacio.</translation>
    </message>
    <message>
        <source>Use a SHUFFLE_HASH hint to avoid running out of memory.</source>
        <translation>Usa un hint SHUFFLE_HASH para no quedarte sin memoria.</translation>
    </message>
    <message>
        <source>A shuffled hash join must hold one side of each partition in memory and cannot spill it. A sort-merge join can spill, which makes it the safer choice.</source>
        <translation>Un shuffled hash join debe mantener en memoria un lado de cada partición y no puede volcarlo a disco. Un sort-merge join sí puede, por lo que es la opción más segura.</translation>
    </message>
    <message>
        <source>Raise spark.memory.fraction after a heap error.</source>
        <translation>Sube spark.memory.fraction tras un error de heap.</translation>
    </message>
    <message>
        <source>That leaves less room for the objects Spark does not track, which usually cause such errors. It can help when Spark instead reports that it could not acquire execution memory.</source>
        <translation>Eso deja menos espacio a los objetos que Spark no contabiliza, que suelen causar esos errores. Puede ayudar cuando lo que Spark indica es que no pudo obtener memoria de ejecución.</translation>
    </message>
    <message>
        <source>Switch to Kryo to make a DataFrame job use less memory.</source>
        <translation>Cambia a Kryo para que un job de DataFrames use menos memoria.</translation>
    </message>
    <message>
        <source>DataFrame shuffles use Spark&apos;s own row format, whatever the serializer. Kryo matters for RDD code.</source>
        <translation>Los shuffles de DataFrame usan el formato de filas propio de Spark, sea cual sea el serializador. Kryo importa en el código RDD.</translation>
    </message>
    <message>
        <source>list(df.toLocalIterator()) or foreachPartition brings data to the driver safely.</source>
        <translation>list(df.toLocalIterator()) o foreachPartition llevan los datos al driver sin riesgo.</translation>
    </message>
    <message>
        <source>The list still holds every row on the driver. foreachPartition runs on the executors and returns nothing. Write the rows out, or handle them one by one without keeping them.</source>
        <translation>La lista sigue guardando todas las filas en el driver. foreachPartition se ejecuta en los executors y no devuelve nada. Escribe las filas, o procésalas una a una sin conservarlas.</translation>
    </message>
    <message>
        <source>spark.executor.pyspark.memory caps the RAM that Python uses.</source>
        <translation>spark.executor.pyspark.memory limita la RAM que usa Python.</translation>
    </message>
    <message>
        <source>It limits each worker&apos;s address space, after division by the executor&apos;s cores. Large imports count against it, so setting it can cause a MemoryError.</source>
        <translation>Limita el espacio de direcciones de cada worker, tras dividirse entre los núcleos del executor. Los imports grandes también cuentan, así que definirlo puede causar un MemoryError.</translation>
    </message>
    <message>
        <source>Every task passed, yet no file</source>
        <translation>Tareas correctas, pero sin archivo</translation>
    </message>
    <message>
        <source>Driver or executor</source>
        <translation>Driver o executor</translation>
    </message>
    <message>
        <source>A job exports 50,000 contacts for a mailing. All 20 of its tasks succeeded, but the program crashed and wrote no file. A colleague saw a lost executor in the log and wants larger executors.</source>
        <translation>Un job exporta 50&#xa0;000 contactos para un envío de correo. Sus 20 tareas terminaron bien, pero el programa se cayó y no escribió ningún archivo. Un colega vio un executor perdido en el log y quiere executors más grandes.</translation>
    </message>
    <message>
        <source>Select the first thing that went wrong.</source>
        <translation>Selecciona lo primero que salió mal.</translation>
    </message>
    <message>
        <source>Search the Log tab for OutOfMemoryError. Does it come before or after the lost executor?</source>
        <translation>Busca OutOfMemoryError en la pestaña Log. ¿Aparece antes o después del executor perdido?</translation>
    </message>
    <message>
        <source>The OutOfMemoryError under collectToPython comes first. The executor was lost later, in the shutdown. “Likely due to containers exceeding thresholds” is only a fixed guess that Spark prints when a connection closes.</source>
        <translation>Primero aparece el OutOfMemoryError bajo collectToPython. El executor se perdió después, durante el apagado. “Likely due to containers exceeding thresholds” es solo una conjetura fija que Spark imprime cuando se cierra una conexión.</translation>
    </message>
    <message>
        <source>Which limit was crossed?</source>
        <translation>¿Qué límite se superó?</translation>
    </message>
    <message>
        <source>An error from an executor follows a “Lost task” line. Is there one here? Check the Tasks tab for failed tasks.</source>
        <translation>El error de un executor sigue a una línea “Lost task”. ¿Hay alguna aquí? Busca tareas fallidas en la pestaña Tareas.</translation>
    </message>
    <message>
        <source>No task failed and no “Lost task” line introduces the error, so it is the driver&apos;s own. Its 512 MiB heap ran out after the executor had finished.</source>
        <translation>Ninguna tarea falló y ninguna línea “Lost task” precede al error, así que es del propio driver. Su heap de 512 MiB se agotó cuando el executor ya había terminado.</translation>
    </message>
    <message>
        <source>Why did the data not fit?</source>
        <translation>¿Por qué no cupieron los datos?</translation>
    </message>
    <message>
        <source>Read line 19 of the job. Where do the rows have to be for that call to work?</source>
        <translation>Lee la línea 19 del job. ¿Dónde tienen que estar las filas para que esa llamada funcione?</translation>
    </message>
    <message>
        <source>toPandas() brings every row to the driver. The results were just 6 MiB compressed, but 50,000 rows of 12.8 kB unpack to about 610 MiB: more than the whole heap.</source>
        <translation>toPandas() lleva todas las filas al driver. Los resultados eran solo 6 MiB comprimidos, pero 50&#xa0;000 filas de 12,8 kB ocupan unos 610 MiB al descomprimirse: más que todo el heap.</translation>
    </message>
    <message>
        <source>Which change would you try first?</source>
        <translation>¿Qué cambio probarías primero?</translation>
    </message>
    <message>
        <source>The job only has to produce a file. Do the rows need to visit the driver at all?</source>
        <translation>El job solo tiene que generar un archivo. ¿Hace falta que las filas pasen por el driver?</translation>
    </message>
    <message>
        <source>Keep the rows off the driver. When executors write their own partitions, the driver&apos;s memory no longer depends on the size of the export.</source>
        <translation>Mantén las filas fuera del driver. Si los executors escriben sus propias particiones, la memoria del driver ya no depende del tamaño de la exportación.</translation>
    </message>
    <message>
        <source>Double the executor memory</source>
        <translation>Duplicar la memoria del executor</translation>
    </message>
    <message>
        <source>The executor finished all 20 tasks. You would pay for more, and the same rows would reach the same driver.</source>
        <translation>El executor terminó las 20 tareas. Pagarías más, y las mismas filas llegarían al mismo driver.</translation>
    </message>
    <message>
        <source>Use list(df.toLocalIterator())</source>
        <translation>Usar list(df.toLocalIterator())</translation>
    </message>
    <message>
        <source>The executors wrote the Parquet files directly, without toPandas().</source>
        <translation>Los executors escribieron directamente los archivos Parquet, sin toPandas().</translation>
    </message>
    <message>
        <source>First ask which process ran out. An executor&apos;s error comes with a lost task; the driver can die while every task succeeds.</source>
        <translation>Pregunta primero qué proceso se quedó sin memoria. El error de un executor viene con una tarea perdida; el driver puede morir aunque todas las tareas terminen bien.</translation>
    </message>
    <message>
        <source>Stopped two thirds of the way</source>
        <translation>Detenido a dos tercios del camino</translation>
    </message>
    <message>
        <source>Collect and result size</source>
        <translation>Collect y tamaño del resultado</translation>
    </message>
    <message>
        <source>A weekly job adds up the text length of 48,000 support tickets for each of 12 queues. It counts the tickets without trouble. Then Spark aborts its last stage.</source>
        <translation>Un job semanal suma la longitud del texto de 48&#xa0;000 tickets de soporte para cada una de 12 colas. Cuenta los tickets sin problema. Luego Spark aborta su última etapa.</translation>
    </message>
    <message>
        <source>Select the failure that stopped the job.</source>
        <translation>Selecciona el fallo que detuvo el job.</translation>
    </message>
    <message>
        <source>Find the first ERROR line in the Log tab. The killed tasks come after it.</source>
        <translation>Busca la primera línea ERROR en la pestaña Log. Las tareas interrumpidas vienen después.</translation>
    </message>
    <message>
        <source>Spark aborted stage 3 once 16 of its 24 tasks had returned 64.6 MiB. The three killed tasks are consequences of that decision.</source>
        <translation>Spark abortó la etapa 3 cuando 16 de sus 24 tareas habían devuelto 64,6 MiB. Las tres tareas interrumpidas son consecuencia de esa decisión.</translation>
    </message>
    <message>
        <source>The message names a setting. Look it up in the Settings tab, and check whether Java reported any error.</source>
        <translation>El mensaje nombra un ajuste. Búscalo en la pestaña Ajustes y comprueba si Java informó de algún error.</translation>
    </message>
    <message>
        <source>spark.driver.maxResultSize is 64 MiB here. It is a guard: Spark stopped before the driver&apos;s 768 MiB heap was in danger. Nothing threw OutOfMemoryError.</source>
        <translation>Aquí spark.driver.maxResultSize es 64 MiB. Es una protección: Spark se detuvo antes de que peligrara el heap de 768 MiB del driver. Nada lanzó OutOfMemoryError.</translation>
    </message>
    <message>
        <source>Why was there so much data?</source>
        <translation>¿Por qué había tantos datos?</translation>
    </message>
    <message>
        <source>Compare what line 18 of the job fetches with what line 22 prints.</source>
        <translation>Compara lo que trae la línea 18 del job con lo que imprime la línea 22.</translation>
    </message>
    <message>
        <source>collect() fetches every ticket body to compute 12 totals. The 64.6 MiB is only where Spark stopped: all 24 tasks would have sent about 97 MiB.</source>
        <translation>collect() trae el cuerpo de todos los tickets para calcular 12 totales. Los 64,6 MiB son solo el punto en que Spark se detuvo: las 24 tareas habrían enviado unos 97 MiB.</translation>
    </message>
    <message>
        <source>Which change cures this, even as the tickets pile up?</source>
        <translation>¿Qué cambio lo resuelve, aunque los tickets se sigan acumulando?</translation>
    </message>
    <message>
        <source>The answer has 12 rows. Which process could do the adding?</source>
        <translation>La respuesta tiene 12 filas. ¿Qué proceso podría hacer la suma?</translation>
    </message>
    <message>
        <source>Send the driver less. Aggregate on the executors and collect only the totals, or write large results to storage.</source>
        <translation>Envía menos al driver. Agrega en los executors y recopila solo los totales, o escribe los resultados grandes en el almacenamiento.</translation>
    </message>
    <message>
        <source>Set spark.driver.maxResultSize to 0</source>
        <translation>Poner spark.driver.maxResultSize en 0</translation>
    </message>
    <message>
        <source>Add shuffle partitions</source>
        <translation>Añadir particiones de shuffle</translation>
    </message>
    <message>
        <source>The limit applies to the sum of all results, however they are divided. This stage does not read a shuffle anyway.</source>
        <translation>El límite se aplica a la suma de todos los resultados, se dividan como se dividan. Además, esta etapa no lee ningún shuffle.</translation>
    </message>
    <message>
        <source>The executors summed the lengths for each queue, and the driver collected only the 12 totals.</source>
        <translation>Los executors sumaron las longitudes de cada cola, y el driver recopiló solo los 12 totales.</translation>
    </message>
    <message>
        <source>The result size limit is a warning that too much is heading for the driver. Shrink the result before you raise the limit.</source>
        <translation>El límite de tamaño del resultado avisa de que van demasiados datos hacia el driver. Reduce el resultado antes de subir el límite.</translation>
    </message>
    <message>
        <source>The stage that almost finished</source>
        <translation>La etapa que casi terminó</translation>
    </message>
    <message>
        <source>Skew from a hot key</source>
        <translation>Skew por una clave caliente</translation>
    </message>
    <message>
        <source>A job builds each customer&apos;s order history. Nearly all of its last stage finishes, and then the errors begin: lost executors, a fetch failure and a retry that fails too.</source>
        <translation>Un job construye el historial de pedidos de cada cliente. Su última etapa casi termina, y entonces empiezan los errores: executors perdidos, un fallo de fetch y un reintento que también falla.</translation>
    </message>
    <message>
        <source>Several errors appear. Select the one that started it.</source>
        <translation>Aparecen varios errores. Selecciona el que lo inició todo.</translation>
    </message>
    <message>
        <source>Find the earliest failure on the Stage timeline. A fetch failure usually follows the death of an executor.</source>
        <translation>Busca el primer fallo en la Cronología de etapas. Un fallo de fetch suele seguir a la muerte de un executor.</translation>
    </message>
    <message>
        <source>Task 29 of stage 2 threw OutOfMemoryError first. Its executor then died and took its shuffle files along, which caused the fetch failure.</source>
        <translation>La tarea 29 de la etapa 2 fue la primera en lanzar OutOfMemoryError. Luego su executor murió y se llevó sus archivos de shuffle, lo que causó el fallo de fetch.</translation>
    </message>
    <message>
        <source>Read the “Lost task” line in the Log tab. Where did the task run, and what kind of memory does the error name?</source>
        <translation>Lee la línea “Lost task” en la pestaña Log. ¿Dónde se ejecutó la tarea y qué tipo de memoria nombra el error?</translation>
    </message>
    <message>
        <source>“Java heap space” came from executor 0, which then exited with code 52. Its heap is 512 MiB. The driver&apos;s log only repeats the error; “Driver stacktrace” does not blame the driver.</source>
        <translation>“Java heap space” vino del executor 0, que luego terminó con el código 52. Su heap es de 512 MiB. El log del driver solo repite el error; “Driver stacktrace” no culpa al driver.</translation>
    </message>
    <message>
        <source>Click the bar that stands out in the Task input histogram.</source>
        <translation>Haz clic en la barra que destaca en el histograma Entrada por tarea.</translation>
    </message>
    <message>
        <source>Show stage 2 by bytes read, not by records, and look at the far right.</source>
        <translation>Muestra la etapa 2 por bytes leídos, no por registros, y mira el extremo derecho.</translation>
    </message>
    <message>
        <source>Did the other tasks struggle too? Then read how line 12 of the job assigns customer_id.</source>
        <translation>¿Las demás tareas también tuvieron problemas? Después lee cómo asigna customer_id la línea 12 del job.</translation>
    </message>
    <message>
        <source>31 of the 32 tasks finished. 70% of the orders carry the placeholder customer 0, and collect_list gathers all of them into one row in one task.</source>
        <translation>Terminaron 31 de las 32 tareas. El 70&#xa0;% de los pedidos lleva el cliente de relleno 0, y collect_list los reúne todos en una sola fila de una sola tarea.</translation>
    </message>
    <message>
        <source>Equal keys always meet in one partition. What would make that one group smaller?</source>
        <translation>Las claves iguales siempre acaban en una partición. ¿Qué haría más pequeño ese grupo?</translation>
    </message>
    <message>
        <source>Deal with the hot key itself. Leave it out if it is only a placeholder, or group by a finer key. Both change the output, so check what its readers need.</source>
        <translation>Ocúpate de la propia clave caliente. Exclúyela si solo es un valor de relleno, o agrupa por una clave más fina. Ambas opciones cambian la salida, así que comprueba qué necesitan quienes la leen.</translation>
    </message>
    <message>
        <source>Add partitions and tune AQE&apos;s skew join</source>
        <translation>Añadir particiones y ajustar el skew join de AQE</translation>
    </message>
    <message>
        <source>Repartition by customer_id first</source>
        <translation>Reparticionar antes por customer_id</translation>
    </message>
    <message>
        <source>The grouping already does that. Every order of customer 0 would still land in the same task.</source>
        <translation>La agrupación ya lo hace. Todos los pedidos del cliente 0 seguirían cayendo en la misma tarea.</translation>
    </message>
    <message>
        <source>The orders of the placeholder customer 0 were filtered out before the grouping.</source>
        <translation>Los pedidos del cliente de relleno 0 se descartaron antes de agrupar.</translation>
    </message>
    <message>
        <source>When one partition keeps failing and the rest finish, compare the largest input with the median. More partitions cannot split one key.</source>
        <translation>Si una partición falla una y otra vez y el resto termina, compara la mayor entrada con la mediana. Más particiones no pueden dividir una clave.</translation>
    </message>
    <message>
        <source>A join that never gets going</source>
        <translation>Un join que nunca arranca</translation>
    </message>
    <message>
        <source>Too few partitions</source>
        <translation>Muy pocas particiones</translation>
    </message>
    <message>
        <source>A job matches 600,000 payments to their invoices, in local mode on one machine. Each invoice number appears once on each side. Both tables are read without trouble, but the join fails within seconds.</source>
        <translation>Un job cruza 600&#xa0;000 pagos con sus facturas, en modo local en una sola máquina. Cada número de factura aparece una vez en cada lado. Ambas tablas se leen sin problema, pero el join falla en segundos.</translation>
    </message>
    <message>
        <source>Select the first failure.</source>
        <translation>Selecciona el primer fallo.</translation>
    </message>
    <message>
        <source>Task 1 of stage 2 failed with “not enough memory to build hash map”, and task 0 did the same moments later. In local mode one failed task aborts the job.</source>
        <translation>La tarea 1 de la etapa 2 falló con “not enough memory to build hash map”, y la tarea 0 hizo lo mismo instantes después. En modo local, una sola tarea fallida aborta el job.</translation>
    </message>
    <message>
        <source>Was it a task that asked for the memory, or the driver&apos;s own work? Local mode runs both in one process.</source>
        <translation>¿Pidió la memoria una tarea o el trabajo propio del driver? El modo local ejecuta ambos en un solo proceso.</translation>
    </message>
    <message>
        <source>A task used up its share of execution memory, so this counts as the executor heap. In local mode that heap is the driver&apos;s 640 MiB, and spark.executor.memory does nothing.</source>
        <translation>Una tarea agotó su cuota de memoria de ejecución, así que cuenta como heap del executor. En modo local ese heap son los 640 MiB del driver, y spark.executor.memory no tiene efecto.</translation>
    </message>
    <message>
        <source>The failed tasks report no input, which is misleading. See what stage 0 wrote, then find spark.sql.shuffle.partitions in the Settings tab.</source>
        <translation>Las tareas fallidas no registran entrada, lo cual engaña. Mira lo que escribió la etapa 0 y luego busca spark.sql.shuffle.partitions en la pestaña Ajustes.</translation>
    </message>
    <message>
        <source>600,000 invoices, 84.9 MiB compressed, go into only 4 partitions. Each unpacks to about 150 MiB, and the shuffle_hash hint asks for a hash table that cannot spill. No key is hot.</source>
        <translation>600&#xa0;000 facturas, 84,9 MiB comprimidos, van a solo 4 particiones. Cada una ocupa unos 150 MiB al descomprimirse, y el hint shuffle_hash pide una tabla hash que no admite spill. No hay ninguna clave caliente.</translation>
    </message>
    <message>
        <source>The keys are unique, so the rows can be divided as finely as you like.</source>
        <translation>Las claves son únicas, así que las filas se pueden dividir tanto como quieras.</translation>
    </message>
    <message>
        <source>Give each task less. With evenly spread keys, more shuffle partitions shrink every hash table in proportion, and cost no extra memory.</source>
        <translation>Dale menos a cada tarea. Con claves bien repartidas, más particiones de shuffle reducen cada tabla hash en proporción y no cuestan más memoria.</translation>
    </message>
    <message>
        <source>Add partitions and turn AQE on</source>
        <translation>Añadir particiones y activar AQE</translation>
    </message>
    <message>
        <source>Raise the memory overhead</source>
        <translation>Subir el overhead de memoria</translation>
    </message>
    <message>
        <source>The hash table is built in execution memory, inside the heap. Overhead lies outside it, and local mode has no container at all.</source>
        <translation>La tabla hash se construye en la memoria de ejecución, dentro del heap. El overhead está fuera, y en modo local ni siquiera hay contenedor.</translation>
    </message>
    <message>
        <source>spark.sql.shuffle.partitions went from 4 to 32, with AQE still off.</source>
        <translation>spark.sql.shuffle.partitions pasó de 4 a 32, con AQE aún desactivada.</translation>
    </message>
    <message>
        <source>When no task finishes, divide what the earlier stages wrote by the number of partitions. Remember that those bytes are compressed.</source>
        <translation>Si no termina ninguna tarea, divide lo que escribieron las etapas anteriores entre el número de particiones. Recuerda que esos bytes están comprimidos.</translation>
    </message>
    <message>
        <source>Four tries and no forecast</source>
        <translation>Cuatro intentos y ningún pronóstico</translation>
    </message>
    <message>
        <source>Container kills and Python</source>
        <translation>Contenedores terminados y Python</translation>
    </message>
    <message>
        <source>A nightly forecast runs its stages four times over and then gives up with MetadataFetchFailedException. No log contains OutOfMemoryError. The team suspects the network.</source>
        <translation>Un pronóstico nocturno ejecuta sus etapas cuatro veces y luego se rinde con MetadataFetchFailedException. Ningún log contiene OutOfMemoryError. El equipo sospecha de la red.</translation>
    </message>
    <message>
        <source>Select the failure that started the retries.</source>
        <translation>Selecciona el fallo que desató los reintentos.</translation>
    </message>
    <message>
        <source>On the Stage timeline, look just before the first fetch failure. The Executors tab shows who was lost.</source>
        <translation>En la Cronología de etapas, mira justo antes del primer fallo de fetch. La pestaña Executors muestra cuáles se perdieron.</translation>
    </message>
    <message>
        <source>Executor 1 died with exit code 137 in stage 4, and executor 0 right after it. Their shuffle files went with them, which explains the fetch failures and the repeated stages.</source>
        <translation>El executor 1 murió con el código de salida 137 en la etapa 4, y el executor 0 justo después. Con ellos se perdieron sus archivos de shuffle, lo que explica los fallos de fetch y las etapas repetidas.</translation>
    </message>
    <message>
        <source>Exit code 137 is a kill from outside. In Container memory, compare the peaks of stage 4 with both limits.</source>
        <translation>El código de salida 137 es un kill desde fuera. En Memoria del contenedor, compara los picos de la etapa 4 con ambos límites.</translation>
    </message>
    <message>
        <source>Eight executors were killed in the same stage with no Java error. The heap stayed under 170 of its 640 MiB, while the processes together approached the container&apos;s 1,024 MiB. One 137 alone would not prove this.</source>
        <translation>Ocho executors fueron terminados en la misma etapa sin ningún error de Java. El heap se mantuvo por debajo de 170 de sus 640 MiB, mientras los procesos juntos se acercaban a los 1024 MiB del contenedor. Un solo 137 no lo probaría.</translation>
    </message>
    <message>
        <source>What filled the memory?</source>
        <translation>¿Qué llenó la memoria?</translation>
    </message>
    <message>
        <source>Compare the Java and Python peaks in Container memory. Then read simulate() in the job.</source>
        <translation>Compara los picos de Java y de Python en Memoria del contenedor. Luego lee simulate() en el job.</translation>
    </message>
    <message>
        <source>simulate() keeps 13 NumPy arrays, about 790 MiB for each task, outside the heap. Python was last measured at about 580 to 660 MiB, beside at least 348 MiB for Java.</source>
        <translation>simulate() mantiene 13 arrays de NumPy, unos 790 MiB por tarea, fuera del heap. Las últimas mediciones de Python fueron de unos 580 a 660 MiB, junto a un mínimo de 348 MiB de Java.</translation>
    </message>
    <message>
        <source>The heap is mostly empty. Which part of the container is meant for everything else?</source>
        <translation>El heap está casi vacío. ¿Qué parte del contenedor está pensada para todo lo demás?</translation>
    </message>
    <message>
        <source>Make room outside the heap, where Python lives. More overhead enlarges the container without enlarging a heap that the job does not use.</source>
        <translation>Haz espacio fuera del heap, donde vive Python. Más overhead agranda el contenedor sin agrandar un heap que el job no usa.</translation>
    </message>
    <message>
        <source>Raise spark.network.timeout</source>
        <translation>Subir spark.network.timeout</translation>
    </message>
    <message>
        <source>The fetches failed because the executors holding the data were dead. Waiting longer does not bring them back.</source>
        <translation>Los fetch fallaron porque los executors que tenían los datos estaban muertos. Esperar más no los hace volver.</translation>
    </message>
    <message>
        <source>Set the overhead with spark.conf.set</source>
        <translation>Definir el overhead con spark.conf.set</translation>
    </message>
    <message>
        <source>The container&apos;s size is fixed when the application starts. Spark rejects this call with CANNOT_MODIFY_CONFIG; the setting belongs on spark-submit.</source>
        <translation>El tamaño del contenedor se fija al iniciar la aplicación. Spark rechaza esta llamada con CANNOT_MODIFY_CONFIG; el ajuste va en spark-submit.</translation>
    </message>
    <message>
        <source>spark.executor.memoryOverhead went from the default 384 MiB to 1,280 MiB, with the same heap.</source>
        <translation>spark.executor.memoryOverhead pasó de los 384 MiB por defecto a 1280 MiB, con el mismo heap.</translation>
    </message>
    <message>
        <source>A container limit counts Java and Python together. A larger heap also passed here, but only because the container grew and Java left the extra heap unused.</source>
        <translation>El límite del contenedor cuenta Java y Python juntos. Aquí también funcionó un heap más grande, pero solo porque el contenedor creció y Java no usó el heap adicional.</translation>
    </message>
    <message>
        <source>Small tables, sudden stop</source>
        <translation>Tablas pequeñas, parada repentina</translation>
    </message>
    <message>
        <source>An oversized broadcast</source>
        <translation>Un broadcast demasiado grande</translation>
    </message>
    <message>
        <source>A job adds product descriptions to order lines and totals them for each store. The product table takes only 1.5 MiB on disk. Every task succeeds, but the totals are never written.</source>
        <translation>Un job añade descripciones de producto a las líneas de pedido y las totaliza por tienda. La tabla de productos ocupa solo 1,5 MiB en disco. Todas las tareas terminan bien, pero los totales nunca se escriben.</translation>
    </message>
    <message>
        <source>No task failed, so read the Log tab after the last finished job. Skip the errors from the shutdown.</source>
        <translation>Ninguna tarea falló, así que lee la pestaña Log tras el último job terminado. Omite los errores del apagado.</translation>
    </message>
    <message>
        <source>“Not enough memory to build and broadcast the table” comes first. The later ERROR lines, including one with exit code 143, belong to the shutdown.</source>
        <translation>Primero aparece “Not enough memory to build and broadcast the table”. Las líneas ERROR posteriores, incluida una con el código de salida 143, son del apagado.</translation>
    </message>
    <message>
        <source>All 11 tasks succeeded. Which process assembles a table before it is sent to the executors?</source>
        <translation>Las 11 tareas terminaron bien. ¿Qué proceso construye una tabla antes de enviarla a los executors?</translation>
    </message>
    <message>
        <source>The driver builds a broadcast table on its own heap, 512 MiB here. That ran out long before Spark&apos;s fixed 8 GiB limit on broadcasts could apply.</source>
        <translation>El driver construye la tabla de broadcast en su propio heap, aquí de 512 MiB. Se agotó mucho antes de llegar al límite fijo de 8 GiB que Spark impone a los broadcasts.</translation>
    </message>
    <message>
        <source>The code never calls collect(). See how the join runs in the Plan tab, and which threshold is set in the Settings tab.</source>
        <translation>El código nunca llama a collect(). Mira cómo se ejecuta el join en la pestaña Plan y qué umbral hay en la pestaña Ajustes.</translation>
    </message>
    <message>
        <source>The broadcast threshold is 512 MiB, and Spark compares it with an estimate based on the compressed files. In memory, 200,000 descriptions of 1,600 bytes take about 305 MiB before the hash table is built.</source>
        <translation>El umbral de broadcast es 512 MiB, y Spark lo compara con una estimación basada en los archivos comprimidos. En memoria, 200&#xa0;000 descripciones de 1600 bytes ocupan unos 305 MiB antes de construir la tabla hash.</translation>
    </message>
    <message>
        <source>Nothing in the code asks for this kind of join. What made Spark choose it?</source>
        <translation>Nada en el código pide este tipo de join. ¿Qué hizo que Spark lo eligiera?</translation>
    </message>
    <message>
        <source>Stop the automatic broadcast. Spark then shuffles both sides and joins them one partition at a time, so no process holds the whole table.</source>
        <translation>Desactiva el broadcast automático. Así Spark hace shuffle de ambos lados y los une partición a partición, y ningún proceso contiene la tabla entera.</translation>
    </message>
    <message>
        <source>Give the executors more memory</source>
        <translation>Dar más memoria a los executors</translation>
    </message>
    <message>
        <source>A broadcast table lives on the heap, of the driver and of every executor. Overhead gives it no room.</source>
        <translation>Una tabla de broadcast reside en el heap, del driver y de cada executor. El overhead no le da espacio.</translation>
    </message>
    <message>
        <source>spark.sql.autoBroadcastJoinThreshold was set to -1, and Spark used a sort-merge join.</source>
        <translation>Se puso spark.sql.autoBroadcastJoinThreshold en -1, y Spark usó un sort-merge join.</translation>
    </message>
    <message>
        <source>Small on disk does not mean small in memory. A broadcast table must fit in the heap of the driver and of every executor.</source>
        <translation>Pequeño en disco no significa pequeño en memoria. Una tabla de broadcast debe caber en el heap del driver y de cada executor.</translation>
    </message>
    <message>
        <source>The count works, the trails do not</source>
        <translation>El conteo funciona, los recorridos no</translation>
    </message>
    <message>
        <source>Caching and heavy operators</source>
        <translation>Caché y operadores pesados</translation>
    </message>
    <message>
        <source>A job counts 210,000 clicks and then builds the page trail of each of 120 visits. The count succeeds. The second step brings down two executors in a row.</source>
        <translation>Un job cuenta 210&#xa0;000 clics y luego construye el recorrido de páginas de cada una de 120 visitas. El conteo funciona. El segundo paso tumba dos executors seguidos.</translation>
    </message>
    <message>
        <source>Look at stage 2 on the Stage timeline. A task reports an error just before its executor is lost.</source>
        <translation>Mira la etapa 2 en la Cronología de etapas. Una tarea informa de un error justo antes de que se pierda su executor.</translation>
    </message>
    <message>
        <source>Task 1 of stage 2 threw OutOfMemoryError on executor 0, after spending three quarters of its time in garbage collection. Task 0 was lost only because that executor died.</source>
        <translation>La tarea 1 de la etapa 2 lanzó OutOfMemoryError en el executor 0, tras pasar tres cuartos de su tiempo en recolección de basura. La tarea 0 se perdió solo porque ese executor murió.</translation>
    </message>
    <message>
        <source>Read the error and the exit code, then look at executor 0 in Container memory.</source>
        <translation>Lee el error y el código de salida, y luego mira el executor 0 en Memoria del contenedor.</translation>
    </message>
    <message>
        <source>The error says “Java heap space” and the exit code is 52. Executor 0&apos;s heap peaked at 753 of its 768 MiB.</source>
        <translation>El error dice “Java heap space” y el código de salida es 52. El heap del executor 0 llegó a 753 de sus 768 MiB.</translation>
    </message>
    <message>
        <source>Why was there no room for the tasks?</source>
        <translation>¿Por qué no había espacio para las tareas?</translation>
    </message>
    <message>
        <source>In Container memory, see what filled the heap before stage 2 began. Line 15 of the job explains it.</source>
        <translation>En Memoria del contenedor, mira qué llenaba el heap antes de empezar la etapa 2. La línea 15 del job lo explica.</translation>
    </message>
    <message>
        <source>Cached clicks held 412 MiB when two collect_list tasks needed about 210 MiB each. Spark does not track those lists, so it saw no reason to evict. spark.memory.fraction at 0.95 had let the cache grow that large.</source>
        <translation>Los clics en caché ocupaban 412 MiB cuando dos tareas de collect_list necesitaron unos 210 MiB cada una. Spark no contabiliza esas listas, así que no vio motivo para desalojar nada. spark.memory.fraction en 0.95 había dejado que la caché creciera tanto.</translation>
    </message>
    <message>
        <source>The lists need ordinary heap space. What could move out of their way?</source>
        <translation>Las listas necesitan espacio normal del heap. ¿Qué podría dejárselo libre?</translation>
    </message>
    <message>
        <source>Get the cache out of the way: keep it on disk, drop it, or shrink the region it may fill. The same tasks then have room for their lists.</source>
        <translation>Quita la caché de en medio: guárdala en disco, elimínala o reduce la región que puede llenar. Así las mismas tareas tienen espacio para sus listas.</translation>
    </message>
    <message>
        <source>Lower spark.memory.storageFraction</source>
        <translation>Bajar spark.memory.storageFraction</translation>
    </message>
    <message>
        <source>The clicks were persisted with DISK_ONLY.</source>
        <translation>Los clics se persistieron con DISK_ONLY.</translation>
    </message>
    <message>
        <source>Spark evicts cached data only for memory that it tracks. A higher spark.memory.fraction leaves less room for everything else, such as the lists of collect_list.</source>
        <translation>Spark desaloja datos en caché solo para la memoria que contabiliza. Un spark.memory.fraction más alto deja menos espacio a todo lo demás, como las listas de collect_list.</translation>
    </message>
    <message>
        <source>Twenty-four rows, none finished</source>
        <translation>Veinticuatro filas, ninguna terminada</translation>
    </message>
    <message>
        <source>Cores that share a heap</source>
        <translation>Núcleos que comparten un heap</translation>
    </message>
    <message>
        <source>A job finds the median and the peak of 24 turbine waveforms. Each waveform is one row in its own partition, and all are the same size. Not one task finishes.</source>
        <translation>Un job calcula la mediana y el pico de 24 formas de onda de turbinas. Cada una es una fila en su propia partición, y todas tienen el mismo tamaño. No termina ni una tarea.</translation>
    </message>
    <message>
        <source>Zoom in on the earliest failures on the Stage timeline, or find the first “Lost task” line in the Log tab.</source>
        <translation>Amplía los primeros fallos en la Cronología de etapas, o busca la primera línea “Lost task” en la pestaña Log.</translation>
    </message>
    <message>
        <source>Task 7 threw OutOfMemoryError first. Tasks 3, 1 and 4 followed within a second on the same executor, which was lost five seconds later.</source>
        <translation>La tarea 7 fue la primera en lanzar OutOfMemoryError. Las tareas 3, 1 y 4 la siguieron en menos de un segundo en el mismo executor, que se perdió cinco segundos después.</translation>
    </message>
    <message>
        <source>Trust the tasks&apos; own errors over the guess about containers. Check the heap peak in Container memory.</source>
        <translation>Confía más en los errores de las propias tareas que en la conjetura sobre los contenedores. Revisa el pico de heap en Memoria del contenedor.</translation>
    </message>
    <message>
        <source>The tasks report “Java heap space”, and the heap peaked at 505 of 512 MiB. Those four spent about 90% of their time in garbage collection.</source>
        <translation>Las tareas indican “Java heap space”, y el heap llegó a 505 de 512 MiB. Esas cuatro pasaron cerca del 90&#xa0;% de su tiempo en recolección de basura.</translation>
    </message>
    <message>
        <source>No partition is larger than another. On the Stage timeline, count the tasks that run side by side in one executor.</source>
        <translation>Ninguna partición es mayor que otra. En la Cronología de etapas, cuenta las tareas que se ejecutan en paralelo en un executor.</translation>
    </message>
    <message>
        <source>Eight tasks share one 512 MiB heap, about 64 MiB each, and each splits its waveform into 880,000 strings. There is no shuffle, cache or broadcast join to blame.</source>
        <translation>Ocho tareas comparten un heap de 512 MiB, unos 64 MiB cada una, y cada una divide su forma de onda en 880&#xa0;000 cadenas. No hay shuffle, caché ni broadcast join al que culpar.</translation>
    </message>
    <message>
        <source>A single row cannot be split. How else can each task get more of the same heap?</source>
        <translation>Una sola fila no se puede dividir. ¿De qué otro modo puede cada tarea recibir más del mismo heap?</translation>
    </message>
    <message>
        <source>Run fewer tasks at once in each executor. Every task gets a larger part of the same heap, and the container does not grow.</source>
        <translation>Ejecuta menos tareas a la vez en cada executor. Cada tarea recibe una parte mayor del mismo heap, y el contenedor no crece.</translation>
    </message>
    <message>
        <source>Add shuffle partitions and overhead</source>
        <translation>Añadir particiones de shuffle y overhead</translation>
    </message>
    <message>
        <source>Raise spark.memory.fraction</source>
        <translation>Subir spark.memory.fraction</translation>
    </message>
    <message>
        <source>The strings are ordinary objects that Spark does not track. Execution memory peaked at zero, so a larger pool for it changes nothing.</source>
        <translation>Las cadenas son objetos normales que Spark no contabiliza. El pico de memoria de ejecución fue cero, así que darle un pool mayor no cambia nada.</translation>
    </message>
    <message>
        <source>The executor ran with 2 cores instead of 8, in the same 512 MiB heap.</source>
        <translation>El executor usó 2 núcleos en lugar de 8, con el mismo heap de 512 MiB.</translation>
    </message>
    <message>
        <source>Judge a heap by how much it leaves for each running task. When different partitions fail together, count the cores before you buy memory.</source>
        <translation>Juzga un heap por cuánto deja a cada tarea en curso. Si distintas particiones fallan juntas, cuenta los núcleos antes de comprar memoria.</translation>
    </message>
    <message>
        <source>Trouble in the postcodes</source>
        <translation>Problemas con los códigos postales</translation>
    </message>
    <message>
        <source>Not a memory failure</source>
        <translation>No es un fallo de memoria</translation>
    </message>
    <message>
        <source>A job uses a Python function to count 40,000 customers by postal district. It aborts with a long stack trace. Someone remembers last week&apos;s Python trouble and proposes more overhead.</source>
        <translation>Un job usa una función de Python para contar 40&#xa0;000 clientes por distrito postal. Aborta con un largo stack trace. Alguien recuerda los problemas con Python de la semana pasada y propone más overhead.</translation>
    </message>
    <message>
        <source>Task 2 of stage 0 failed with a PythonException, while the other three tasks succeeded. The rest of the long trace repeats that one error.</source>
        <translation>La tarea 2 de la etapa 0 falló con una PythonException, mientras que las otras tres terminaron bien. El resto de la larga traza repite ese único error.</translation>
    </message>
    <message>
        <source>Which memory limit was crossed, if any?</source>
        <translation>¿Qué límite de memoria se superó, si se superó alguno?</translation>
    </message>
    <message>
        <source>Read the last line of the Python traceback. What kind of error is it?</source>
        <translation>Lee la última línea del traceback de Python. ¿Qué tipo de error es?</translation>
    </message>
    <message>
        <source>None. Line 9 calls int() on “SW”, the start of the postcode SW1A 1AA, and raises ValueError. No process was killed, and no log shows MemoryError or OutOfMemoryError.</source>
        <translation>Ninguno. La línea 9 llama a int() con “SW”, el inicio del código postal SW1A 1AA, y lanza ValueError. No se mató ningún proceso, y ningún log muestra MemoryError ni OutOfMemoryError.</translation>
    </message>
    <message>
        <source>Spark prints “Driver stacktrace” near the end. Select the failure that this trace reports.</source>
        <translation>Spark imprime “Driver stacktrace” cerca del final. Selecciona el fallo del que informa esa traza.</translation>
    </message>
    <message>
        <source>Read the “Job aborted” message above that heading in the Log tab. Which task does it name?</source>
        <translation>Lee el mensaje “Job aborted” sobre ese encabezado en la pestaña Log. ¿Qué tarea nombra?</translation>
    </message>
    <message>
        <source>It is task 2 again: the driver only relays its ValueError. Spark prints “Driver stacktrace” whenever a failing task aborts a job, so the heading does not mean that the driver failed.</source>
        <translation>Es otra vez la tarea 2: el driver solo transmite su ValueError. Spark imprime “Driver stacktrace” siempre que una tarea fallida aborta un job, así que el encabezado no significa que fallara el driver.</translation>
    </message>
    <message>
        <source>Postcodes that do not start with two digits were filtered out before the Python function, and no memory setting changed.</source>
        <translation>Los códigos postales que no empiezan con dos dígitos se descartaron antes de la función de Python, y no cambió ningún ajuste de memoria.</translation>
    </message>
    <message>
        <source>Read the first error to its last line before you change a setting. No amount of memory cures a bad value.</source>
        <translation>Lee el primer error hasta su última línea antes de cambiar un ajuste. Ninguna cantidad de memoria arregla un valor incorrecto.</translation>
    </message>
    <message>
        <source>Gone without a word</source>
        <translation>Se fue sin decir nada</translation>
    </message>
    <message>
        <source>A task without metrics</source>
        <translation>Una tarea sin métricas</translation>
    </message>
    <message>
        <source>A job joins 330,000 parcel scans to their depots. Two executors vanish without an error, and the job ends on a fetch failure. There are no executor logs, and every finished task looks healthy.</source>
        <translation>Un job une 330&#xa0;000 escaneos de paquetes con sus depósitos. Dos executors desaparecen sin error, y el job termina con un fallo de fetch. No hay logs de executors, y todas las tareas terminadas parecen sanas.</translation>
    </message>
    <message>
        <source>On the Stage timeline, look before the first fetch failure. Which task was running when an executor was lost?</source>
        <translation>En la Cronología de etapas, mira antes del primer fallo de fetch. ¿Qué tarea estaba en curso cuando se perdió un executor?</translation>
    </message>
    <message>
        <source>Executor 0 was lost while it ran task 33 of stage 4. The same partition later took down executor 1. Both fetch failures are consequences.</source>
        <translation>El executor 0 se perdió mientras ejecutaba la tarea 33 de la etapa 4. La misma partición tumbó después el executor 1. Ambos fallos de fetch son consecuencias.</translation>
    </message>
    <message>
        <source>Find the exit code in the Executors tab. Then read spark.executor.extraJavaOptions in the Settings tab.</source>
        <translation>Busca el código de salida en la pestaña Executors. Luego lee spark.executor.extraJavaOptions en la pestaña Ajustes.</translation>
    </message>
    <message>
        <source>Both executors exited with code 3, and -XX:+ExitOnOutOfMemoryError is set. Java quit at its first OutOfMemoryError, before Spark could report it. That points to the 512 MiB heap; a container kill would give 137.</source>
        <translation>Ambos executors terminaron con el código 3, y está definido -XX:+ExitOnOutOfMemoryError. Java terminó en su primer OutOfMemoryError, antes de que Spark pudiera notificarlo. Eso apunta al heap de 512 MiB; un kill del contenedor daría 137.</translation>
    </message>
    <message>
        <source>The task that died reported nothing. In stage 4, look for a bar marked as inferred.</source>
        <translation>La tarea que murió no registró nada. En la etapa 4, busca una barra marcada como inferida.</translation>
    </message>
    <message>
        <source>Finished tasks are only the survivors. Compare the missing one with them, and read line 10 of the job.</source>
        <translation>Las tareas terminadas son solo las sobrevivientes. Compara con ellas la que falta, y lee la línea 10 del job.</translation>
    </message>
    <message>
        <source>80% of the scans carry depot_id -1, so they meet in one partition. The sort-merge join buffers all the scans of that key, about 2 kB each.</source>
        <translation>El 80&#xa0;% de los escaneos lleva depot_id -1, así que acaban en una partición. El sort-merge join guarda en un búfer todos los escaneos de esa clave, de unos 2 kB cada uno.</translation>
    </message>
    <message>
        <source>AQE&apos;s skew join is already on. Compare its size threshold in the Settings tab with the 40 MiB partition.</source>
        <translation>El skew join de AQE ya está activado. Compara su umbral de tamaño en la pestaña Ajustes con la partición de 40 MiB.</translation>
    </message>
    <message>
        <source>Have the hot partition split. AQE can do that for this join, but only above its threshold, 256 MiB by default. Bring the threshold and the advisory size below the partition&apos;s compressed size.</source>
        <translation>Haz que se divida la partición caliente. AQE puede hacerlo en este join, pero solo por encima de su umbral, 256 MiB por defecto. Baja el umbral y el tamaño recomendado (advisory) por debajo del tamaño comprimido de la partición.</translation>
    </message>
    <message>
        <source>Add a random salt to both tables</source>
        <translation>Añadir un salt aleatorio a ambas tablas</translation>
    </message>
    <message>
        <source>Repartition both tables by depot_id</source>
        <translation>Reparticionar ambas tablas por depot_id</translation>
    </message>
    <message>
        <source>Every scan of depot -1 still lands in one partition. The explicit shuffle also stops AQE from splitting it.</source>
        <translation>Todos los escaneos del depósito -1 siguen cayendo en una partición. Además, el shuffle explícito impide que AQE la divida.</translation>
    </message>
    <message>
        <source>AQE&apos;s skew threshold was lowered to 8 MiB and its advisory size to 4 MiB, which turned the join&apos;s 40 tasks into 51.</source>
        <translation>Se bajó el umbral de skew de AQE a 8 MiB y su tamaño recomendado a 4 MiB, con lo que las 40 tareas del join pasaron a ser 51.</translation>
    </message>
    <message>
        <source>The task that matters often leaves no metrics. Subtract what the finished tasks read from what the earlier stages wrote, and you have its input.</source>
        <translation>La tarea que importa no suele dejar métricas. Resta lo que leyeron las tareas terminadas de lo que escribieron las etapas anteriores y tendrás su entrada.</translation>
    </message>
    <message>
        <source>High: a message states it, or two independent kinds of evidence agree. Medium: it is inferred. Low: it is the likeliest of several. The limit can be certain while the cause is not.</source>
        <translation>Alta: un mensaje lo afirma, o coinciden dos tipos de evidencia independientes. Media: se infiere. Baja: es la más probable entre varias. El límite puede ser seguro aunque la causa no lo sea.</translation>
    </message>
    <message>
        <source>Wide rows</source>
        <translation>Filas anchas</translation>
    </message>
    <message>
        <source>One row, or a batch with a fixed number of rows, is too large. More partitions do not help; smaller batches or shorter values do.</source>
        <translation>Una fila, o un lote con un número fijo de filas, es demasiado grande. Más particiones no ayudan; lotes más pequeños o valores más cortos, sí.</translation>
    </message>
    <message>
        <source>Unsplit input</source>
        <translation>Entrada indivisible</translation>
    </message>
    <message>
        <source>One task must take a whole file, row group or query result, because Spark cannot divide it.</source>
        <translation>Una tarea debe tomar entero un archivo, un row group o el resultado de una consulta, porque Spark no puede dividirlo.</translation>
    </message>
    <message>
        <source>Too many buffers</source>
        <translation>Demasiados búferes</translation>
    </message>
    <message>
        <source>Many open files, columns or streams each keep a buffer at the same time.</source>
        <translation>Muchos archivos, columnas o flujos abiertos mantienen a la vez un búfer cada uno.</translation>
    </message>
    <message>
        <source>Growing state</source>
        <translation>Estado creciente</translation>
    </message>
    <message>
        <source>A stream keeps more keys with every batch, because no watermark or timeout removes them.</source>
        <translation>Un stream guarda más claves con cada lote, porque ningún watermark ni timeout las elimina.</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Backlog</translation>
    </message>
    <message>
        <source>One batch of a stream takes all the input that was waiting. A watermark moves only between batches.</source>
        <translation>Un lote de un stream toma toda la entrada pendiente. El watermark solo avanza entre lotes.</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>Something is kept for each iteration or batch and never released, so what collections leave rises slowly.</source>
        <translation>Algo se retiene en cada iteración o lote y nunca se libera, así que lo que queda tras cada recolección de basura sube poco a poco.</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>Tamaño del modelo</translation>
    </message>
    <message>
        <source>A model or its training statistics are too large, however little input there is.</source>
        <translation>Un modelo o sus estadísticas de entrenamiento son demasiado grandes, por pequeña que sea la entrada.</translation>
    </message>
    <message>
        <source>The rows that the vectorized Parquet reader holds at once, however long they are. Default 4,096.</source>
        <translation>Las filas que el lector vectorizado de Parquet retiene a la vez, por largas que sean. Por defecto, 4096.</translation>
    </message>
    <message>
        <source>The rows that the vectorized ORC reader holds at once, however long they are. Default 4,096.</source>
        <translation>Las filas que el lector vectorizado de ORC retiene a la vez, por largas que sean. Por defecto, 4096.</translation>
    </message>
    <message>
        <source>The rows in one batch of a cached DataFrame. Each batch is built whole on the heap. Default 10,000.</source>
        <translation>Las filas de un lote de un DataFrame en caché. Cada lote se construye entero en el heap. Por defecto, 10 000.</translation>
    </message>
    <message>
        <source>Reading a JDBC result</source>
        <translation>Lectura de un resultado JDBC</translation>
    </message>
    <message>
        <source>one task takes a whole query result</source>
        <translation>una tarea toma todo el resultado de una consulta</translation>
    </message>
    <message>
        <source>Set the reader&apos;s fetchsize option</source>
        <translation>Definir la opción fetchsize del lector</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s driver otherwise keeps the whole result. MySQL also needs useCursorFetch=true in the URL.</source>
        <translation>Si no, el controlador de PostgreSQL retiene todo el resultado. MySQL necesita además useCursorFetch=true en la URL.</translation>
    </message>
    <message>
        <source>Split the query over several tasks</source>
        <translation>Repartir la consulta entre varias tareas</translation>
    </message>
    <message>
        <source>Set partitionColumn, lowerBound, upperBound and numPartitions together, with dbtable. Without them one task reads every row.</source>
        <translation>Define a la vez partitionColumn, lowerBound, upperBound y numPartitions, con dbtable. Sin ellas, una sola tarea lee todas las filas.</translation>
    </message>
    <message>
        <source>Filling Oracle&apos;s fetch buffers</source>
        <translation>Llenado de los búferes de fetch de Oracle</translation>
    </message>
    <message>
        <source>one fetch of rows is too large</source>
        <translation>un fetch de filas es demasiado grande</translation>
    </message>
    <message>
        <source>Lower the reader&apos;s fetchsize option</source>
        <translation>Bajar la opción fetchsize del lector</translation>
    </message>
    <message>
        <source>The driver holds that many rows at once. Older Oracle drivers reserve each column&apos;s declared width for every row.</source>
        <translation>El controlador retiene esa cantidad de filas a la vez. Los controladores antiguos de Oracle reservan en cada fila el ancho declarado de cada columna.</translation>
    </message>
    <message>
        <source>Select only the columns that the job needs</source>
        <translation>Seleccionar solo las columnas que el job necesita</translation>
    </message>
    <message>
        <source>The reader loads only the columns that the query uses, so leave out the largest ones.</source>
        <translation>El lector solo carga las columnas que usa la consulta, así que deja fuera las más grandes.</translation>
    </message>
    <message>
        <source>Filling a JDBC insert batch</source>
        <translation>Llenado de un lote de inserción JDBC</translation>
    </message>
    <message>
        <source>one batch of inserted rows is too large</source>
        <translation>un lote de filas insertadas es demasiado grande</translation>
    </message>
    <message>
        <source>Lower the writer&apos;s batchsize option</source>
        <translation>Bajar la opción batchsize del escritor</translation>
    </message>
    <message>
        <source>Each task keeps that many rows until it sends them. The default is 1,000.</source>
        <translation>Cada tarea retiene esa cantidad de filas hasta enviarlas. Por defecto son 1000.</translation>
    </message>
    <message>
        <source>Writing rows through JDBC</source>
        <translation>Escritura de filas por JDBC</translation>
    </message>
    <message>
        <source>Replaying a Delta table&apos;s log</source>
        <translation>Reproducción del log de una tabla Delta</translation>
    </message>
    <message>
        <source>the table has very many files</source>
        <translation>la tabla tiene muchísimos archivos</translation>
    </message>
    <message>
        <source>Raise spark.databricks.delta.snapshotPartitions</source>
        <translation>Subir spark.databricks.delta.snapshotPartitions</translation>
    </message>
    <message>
        <source>Each task holds its share of the table&apos;s file entries. The default is 50 tasks.</source>
        <translation>Cada tarea retiene su parte de las entradas de archivo de la tabla. Por defecto son 50 tareas.</translation>
    </message>
    <message>
        <source>Compact the table with OPTIMIZE</source>
        <translation>Compactar la tabla con OPTIMIZE</translation>
    </message>
    <message>
        <source>Delta&apos;s log keeps an entry for every file, so fewer files need less memory.</source>
        <translation>El log de Delta guarda una entrada por archivo, así que menos archivos necesitan menos memoria.</translation>
    </message>
    <message>
        <source>Listing a Delta table&apos;s files</source>
        <translation>Listado de archivos de una tabla Delta</translation>
    </message>
    <message>
        <source>Filter on the table&apos;s partition columns</source>
        <translation>Filtrar por las columnas de partición de la tabla</translation>
    </message>
    <message>
        <source>Only the files of the matching partitions are then listed.</source>
        <translation>Así solo se listan los archivos de las particiones que coinciden.</translation>
    </message>
    <message>
        <source>Rows of other partitions are left out.</source>
        <translation>Las filas de otras particiones quedan fuera.</translation>
    </message>
    <message>
        <source>Writing a Delta checkpoint</source>
        <translation>Escritura de un checkpoint de Delta</translation>
    </message>
    <message>
        <source>Write the checkpoint in several parts</source>
        <translation>Escribir el checkpoint en varias partes</translation>
    </message>
    <message>
        <source>Set spark.databricks.delta.checkpoint.partSize to the most entries that one task should write.</source>
        <translation>Pon en spark.databricks.delta.checkpoint.partSize el máximo de entradas que debe escribir una tarea.</translation>
    </message>
    <message>
        <source>Committing to a Delta table</source>
        <translation>Commit en una tabla Delta</translation>
    </message>
    <message>
        <source>one commit lists very many files</source>
        <translation>un commit lista muchísimos archivos</translation>
    </message>
    <message>
        <source>Write fewer files in each commit</source>
        <translation>Escribir menos archivos en cada commit</translation>
    </message>
    <message>
        <source>The driver holds an entry for every written file. Use fewer, larger files, or load a few partitions at a time.</source>
        <translation>El driver guarda una entrada por cada archivo escrito. Usa menos archivos y más grandes, o carga unas pocas particiones cada vez.</translation>
    </message>
    <message>
        <source>Running a Delta MERGE</source>
        <translation>Ejecución de un MERGE de Delta</translation>
    </message>
    <message>
        <source>Name the target&apos;s partitions in the MERGE condition</source>
        <translation>Indicar las particiones de destino en la condición del MERGE</translation>
    </message>
    <message>
        <source>Delta then searches only those partitions for matches.</source>
        <translation>Así Delta solo busca coincidencias en esas particiones.</translation>
    </message>
    <message>
        <source>Rows in other partitions no longer match.</source>
        <translation>Las filas de otras particiones dejan de coincidir.</translation>
    </message>
    <message>
        <source>Decoding a batch of Iceberg rows</source>
        <translation>Decodificación de un lote de filas de Iceberg</translation>
    </message>
    <message>
        <source>a batch of Iceberg rows is too large</source>
        <translation>un lote de filas de Iceberg es demasiado grande</translation>
    </message>
    <message>
        <source>Lower read.parquet.vectorization.batch-size</source>
        <translation>Bajar read.parquet.vectorization.batch-size</translation>
    </message>
    <message>
        <source>This table property is 5,000 rows by default. The reader&apos;s batch-size option overrides it; Spark&apos;s own batch size is not obeyed.</source>
        <translation>Esta propiedad de tabla es de 5000 filas por defecto. La opción batch-size del lector prevalece sobre ella; el tamaño de lote propio de Spark se ignora.</translation>
    </message>
    <message>
        <source>Turn off Iceberg&apos;s vectorized reader</source>
        <translation>Desactivar el lector vectorizado de Iceberg</translation>
    </message>
    <message>
        <source>With spark.sql.iceberg.vectorization.enabled=false it decodes one row at a time, more slowly.</source>
        <translation>Con spark.sql.iceberg.vectorization.enabled=false decodifica fila a fila, más despacio.</translation>
    </message>
    <message>
        <source>Reading an Iceberg table&apos;s manifests</source>
        <translation>Lectura de los manifiestos de una tabla Iceberg</translation>
    </message>
    <message>
        <source>Compact the table with rewrite_data_files</source>
        <translation>Compactar la tabla con rewrite_data_files</translation>
    </message>
    <message>
        <source>This procedure merges small files and applies their deletes, so later reads hold less.</source>
        <translation>Este procedimiento fusiona los archivos pequeños y aplica sus borrados, así que las lecturas posteriores retienen menos.</translation>
    </message>
    <message>
        <source>Parsing an Iceberg table&apos;s metadata</source>
        <translation>Análisis de los metadatos de una tabla Iceberg</translation>
    </message>
    <message>
        <source>the table keeps a very long history</source>
        <translation>la tabla conserva un historial muy largo</translation>
    </message>
    <message>
        <source>Remove old snapshots with expire_snapshots</source>
        <translation>Eliminar snapshots antiguos con expire_snapshots</translation>
    </message>
    <message>
        <source>The metadata file lists every snapshot that is kept, and is read whole.</source>
        <translation>El archivo de metadatos lista todos los snapshots conservados y se lee entero.</translation>
    </message>
    <message>
        <source>Time travel to those snapshots ends.</source>
        <translation>Se pierde el time travel a esos snapshots.</translation>
    </message>
    <message>
        <source>Committing to an Iceberg table</source>
        <translation>Commit en una tabla Iceberg</translation>
    </message>
    <message>
        <source>Loading Iceberg delete files</source>
        <translation>Carga de archivos de borrado de Iceberg</translation>
    </message>
    <message>
        <source>one task holds all the deletes for its files</source>
        <translation>una tarea retiene todos los borrados de sus archivos</translation>
    </message>
    <message>
        <source>Writing many Iceberg partitions at once</source>
        <translation>Escritura de muchas particiones Iceberg a la vez</translation>
    </message>
    <message>
        <source>each task keeps a file open for every partition</source>
        <translation>cada tarea mantiene un archivo abierto por partición</translation>
    </message>
    <message>
        <source>Set the writer&apos;s fanout-enabled option to false</source>
        <translation>Poner la opción fanout-enabled del escritor en false</translation>
    </message>
    <message>
        <source>Each task then keeps one file open. Rows must arrive sorted by partition, which recent Iceberg versions ask Spark to do.</source>
        <translation>Así cada tarea mantiene un solo archivo abierto. Las filas deben llegar ordenadas por partición, algo que las versiones recientes de Iceberg piden a Spark.</translation>
    </message>
    <message>
        <source>Set the table property write.distribution-mode to hash</source>
        <translation>Poner la propiedad de tabla write.distribution-mode en hash</translation>
    </message>
    <message>
        <source>Rows are then shuffled by partition, so each task writes few partitions.</source>
        <translation>Así un shuffle reparte las filas por partición, y cada tarea escribe pocas particiones.</translation>
    </message>
    <message>
        <source>Committing to a Hudi table</source>
        <translation>Commit en una tabla Hudi</translation>
    </message>
    <message>
        <source>Looking up keys in Hudi&apos;s index</source>
        <translation>Búsqueda de claves en el índice de Hudi</translation>
    </message>
    <message>
        <source>one task checks too many record keys</source>
        <translation>una tarea comprueba demasiadas claves de registro</translation>
    </message>
    <message>
        <source>Spread Hudi&apos;s index lookup over more tasks</source>
        <translation>Repartir la búsqueda en el índice de Hudi entre más tareas</translation>
    </message>
    <message>
        <source>For a Bloom index, raise hoodie.bloom.index.parallelism and lower hoodie.bloom.index.keys.per.bucket (10 million).</source>
        <translation>Con un índice Bloom, sube hoodie.bloom.index.parallelism y baja hoodie.bloom.index.keys.per.bucket (10 millones).</translation>
    </message>
    <message>
        <source>Merging updates into a Hudi file</source>
        <translation>Fusión de actualizaciones en un archivo Hudi</translation>
    </message>
    <message>
        <source>one task holds all the updates for a file</source>
        <translation>una tarea retiene todas las actualizaciones de un archivo</translation>
    </message>
    <message>
        <source>Make Hudi&apos;s merge spill sooner</source>
        <translation>Adelantar el spill de la fusión de Hudi</translation>
    </message>
    <message>
        <source>Lower hoodie.memory.merge.fraction (0.6), or set hoodie.memory.merge.max.size in bytes, which overrides it.</source>
        <translation>Baja hoodie.memory.merge.fraction (0.6), o define en bytes hoodie.memory.merge.max.size, que prevalece.</translation>
    </message>
    <message>
        <source>Writing a Hudi log block</source>
        <translation>Escritura de un bloque de log de Hudi</translation>
    </message>
    <message>
        <source>each task buffers a whole log block</source>
        <translation>cada tarea guarda en búfer un bloque de log entero</translation>
    </message>
    <message>
        <source>Write smaller Hudi log blocks</source>
        <translation>Escribir bloques de log de Hudi más pequeños</translation>
    </message>
    <message>
        <source>A block is held whole when it is written or read. Lower the writer&apos;s hoodie.logfile.data.block.max.size (256 MiB).</source>
        <translation>Un bloque se retiene entero al escribirlo o leerlo. Baja hoodie.logfile.data.block.max.size (256 MiB) en el escritor.</translation>
    </message>
    <message>
        <source>Merging Hudi&apos;s log files</source>
        <translation>Fusión de los archivos de log de Hudi</translation>
    </message>
    <message>
        <source>one task merges all the log files of a file group</source>
        <translation>una tarea fusiona todos los archivos de log de un grupo de archivos</translation>
    </message>
    <message>
        <source>Compact the Hudi table more often</source>
        <translation>Compactar la tabla Hudi más a menudo</translation>
    </message>
    <message>
        <source>Fewer log files then wait to be merged. Lower hoodie.compact.inline.max.delta.commits (5), and check that compaction runs.</source>
        <translation>Así quedan menos archivos de log por fusionar. Baja hoodie.compact.inline.max.delta.commits (5) y comprueba que la compactación se ejecuta.</translation>
    </message>
    <message>
        <source>Make Hudi&apos;s compaction spill sooner</source>
        <translation>Adelantar el spill de la compactación de Hudi</translation>
    </message>
    <message>
        <source>Lower hoodie.memory.compaction.fraction (0.6), or set hoodie.memory.compaction.max.size in bytes, which overrides it.</source>
        <translation>Baja hoodie.memory.compaction.fraction (0.6), o define en bytes hoodie.memory.compaction.max.size, que prevalece.</translation>
    </message>
    <message>
        <source>Loading Hudi&apos;s timeline</source>
        <translation>Carga del timeline de Hudi</translation>
    </message>
    <message>
        <source>Archive fewer Hudi commits at a time</source>
        <translation>Archivar menos commits de Hudi a la vez</translation>
    </message>
    <message>
        <source>The archiver holds hoodie.commits.archival.batch commits at once, 10 by default.</source>
        <translation>El archivador retiene hoodie.commits.archival.batch commits a la vez, 10 por defecto.</translation>
    </message>
    <message>
        <source>Listing a Hudi table&apos;s files</source>
        <translation>Listado de archivos de una tabla Hudi</translation>
    </message>
    <message>
        <source>Let Hudi&apos;s view of the files spill to disk</source>
        <translation>Permitir el spill a disco de la vista de archivos de Hudi</translation>
    </message>
    <message>
        <source>For a writer, set hoodie.filesystem.view.type to SPILLABLE_DISK. The default keeps every listed file in memory.</source>
        <translation>En un escritor, pon hoodie.filesystem.view.type en SPILLABLE_DISK. Por defecto, todos los archivos listados se guardan en memoria.</translation>
    </message>
    <message>
        <source>Fetching records from Kafka</source>
        <translation>Obtención de registros de Kafka</translation>
    </message>
    <message>
        <source>one batch takes all the waiting Kafka records</source>
        <translation>un lote toma todos los registros pendientes de Kafka</translation>
    </message>
    <message>
        <source>Set the source&apos;s maxOffsetsPerTrigger option</source>
        <translation>Definir la opción maxOffsetsPerTrigger de la fuente</translation>
    </message>
    <message>
        <source>It caps the records in each new batch; a failed batch runs again as it was, and Trigger.Once ignores it. DStreams use spark.streaming.kafka.maxRatePerPartition.</source>
        <translation>Limita los registros de cada lote nuevo; un lote fallido se repite tal cual, y Trigger.Once la ignora. Los DStreams usan spark.streaming.kafka.maxRatePerPartition.</translation>
    </message>
    <message>
        <source>Fetch less from Kafka at a time</source>
        <translation>Traer menos de Kafka cada vez</translation>
    </message>
    <message>
        <source>Lower the source&apos;s options kafka.max.partition.fetch.bytes (1 MiB) and kafka.max.poll.records (500).</source>
        <translation>Baja las opciones kafka.max.partition.fetch.bytes (1 MiB) y kafka.max.poll.records (500) de la fuente.</translation>
    </message>
    <message>
        <source>Check that kafka.security.protocol matches the broker</source>
        <translation>Comprobar que kafka.security.protocol coincide con el broker</translation>
    </message>
    <message>
        <source>A plaintext client reads a TLS broker&apos;s reply as a length of about 336 MiB, and allocates it.</source>
        <translation>Un cliente sin cifrado interpreta la respuesta de un broker TLS como una longitud de unos 336 MiB, y los reserva.</translation>
    </message>
    <message>
        <source>Receiving a Kafka broker&apos;s reply</source>
        <translation>Recepción de la respuesta de un broker de Kafka</translation>
    </message>
    <message>
        <source>Sending records to Kafka</source>
        <translation>Envío de registros a Kafka</translation>
    </message>
    <message>
        <source>each Kafka producer buffers its unsent records</source>
        <translation>cada productor de Kafka guarda en búfer sus registros sin enviar</translation>
    </message>
    <message>
        <source>Lower the sink&apos;s kafka.buffer.memory option</source>
        <translation>Bajar la opción kafka.buffer.memory del sink</translation>
    </message>
    <message>
        <source>Each producer buffers up to that much, 32 MiB by default. In your own code, share one producer in each executor.</source>
        <translation>Cada productor guarda en búfer hasta esa cantidad, 32 MiB por defecto. En tu código, comparte un solo productor en cada executor.</translation>
    </message>
    <message>
        <source>Buffering an upload to S3</source>
        <translation>Búfer de una subida a S3</translation>
    </message>
    <message>
        <source>each open file buffers its upload in memory</source>
        <translation>cada archivo abierto guarda su subida en un búfer en memoria</translation>
    </message>
    <message>
        <source>Buffer uploads on disk</source>
        <translation>Guardar en disco los búferes de subida</translation>
    </message>
    <message>
        <source>With fs.s3a.fast.upload.buffer set to array or bytebuffer, each open file keeps several blocks in memory. The default, disk, needs Hadoop 2.8.</source>
        <translation>Con fs.s3a.fast.upload.buffer en array o bytebuffer, cada archivo abierto mantiene varios bloques en memoria. El valor por defecto, disk, requiere Hadoop 2.8.</translation>
    </message>
    <message>
        <source>Keep fewer files open in each task</source>
        <translation>Mantener menos archivos abiertos en cada tarea</translation>
    </message>
    <message>
        <source>Each open file has its own buffers. Sort each task&apos;s rows by the partition columns, and leave spark.sql.maxConcurrentOutputFileWriters at 0.</source>
        <translation>Cada archivo abierto tiene sus propios búferes. Ordena las filas de cada tarea por las columnas de partición y deja spark.sql.maxConcurrentOutputFileWriters en 0.</translation>
    </message>
    <message>
        <source>Buffering an upload to Azure storage</source>
        <translation>Búfer de una subida a Azure Storage</translation>
    </message>
    <message>
        <source>Set fs.azure.data.blocks.buffer to disk. Versions without that setting hold less with a lower fs.azure.write.max.requests.to.queue.</source>
        <translation>Pon fs.azure.data.blocks.buffer en disk. Las versiones sin ese ajuste retienen menos si bajas fs.azure.write.max.requests.to.queue.</translation>
    </message>
    <message>
        <source>Buffering an upload to Cloud Storage</source>
        <translation>Búfer de una subida a Cloud Storage</translation>
    </message>
    <message>
        <source>Upload in smaller chunks</source>
        <translation>Subir en fragmentos más pequeños</translation>
    </message>
    <message>
        <source>Each open file keeps one chunk of fs.gs.outputstream.upload.chunk.size, by default 64 MiB, or 24 MiB in newer connectors.</source>
        <translation>Cada archivo abierto mantiene un fragmento de fs.gs.outputstream.upload.chunk.size, por defecto 64 MiB, o 24 MiB en los conectores más recientes.</translation>
    </message>
    <message>
        <source>Reading files in Photon</source>
        <translation>Lectura de archivos en Photon</translation>
    </message>
    <message>
        <source>a batch of decoded columns is too large</source>
        <translation>un lote de columnas decodificadas es demasiado grande</translation>
    </message>
    <message>
        <source>Select only the columns that you need</source>
        <translation>Seleccionar solo las columnas necesarias</translation>
    </message>
    <message>
        <source>A batch holds every selected column. Long strings and nested values weigh most.</source>
        <translation>Un lote contiene todas las columnas seleccionadas. Lo que más pesa son las cadenas largas y los valores anidados.</translation>
    </message>
    <message>
        <source>Lower spark.sql.files.maxPartitionBytes</source>
        <translation>Bajar spark.sql.files.maxPartitionBytes</translation>
    </message>
    <message>
        <source>Each task then reads less (default 128 MiB). A row group or a gzip file is never split.</source>
        <translation>Así cada tarea lee menos (por defecto, 128 MiB). Un row group o un archivo gzip nunca se divide.</translation>
    </message>
    <message>
        <source>Run this job without Photon</source>
        <translation>Ejecutar este job sin Photon</translation>
    </message>
    <message>
        <source>Clear Use Photon Acceleration in the cluster&apos;s settings. Serverless compute and SQL warehouses always use Photon.</source>
        <translation>Desmarca Use Photon Acceleration en los ajustes del clúster. El cómputo serverless y los SQL warehouses siempre usan Photon.</translation>
    </message>
    <message>
        <source>Sorting in Photon</source>
        <translation>Ordenamiento en Photon</translation>
    </message>
    <message>
        <source>a partition is too large to sort in native memory</source>
        <translation>una partición es demasiado grande para ordenarla en memoria nativa</translation>
    </message>
    <message>
        <source>Split the shuffle into more partitions</source>
        <translation>Dividir el shuffle en más particiones</translation>
    </message>
    <message>
        <source>Raise spark.sql.shuffle.partitions. Adaptive execution merges them again unless spark.sql.adaptive.advisoryPartitionSizeInBytes is lowered too.</source>
        <translation>Sube spark.sql.shuffle.partitions. La ejecución adaptativa vuelve a fusionarlas si no bajas también spark.sql.adaptive.advisoryPartitionSizeInBytes.</translation>
    </message>
    <message>
        <source>Building a broadcast table in Photon</source>
        <translation>Creación de una tabla de broadcast en Photon</translation>
    </message>
    <message>
        <source>a broadcast table is held whole</source>
        <translation>una tabla de broadcast se retiene entera</translation>
    </message>
    <message>
        <source>Turn off automatic broadcast joins</source>
        <translation>Desactivar los broadcast joins automáticos</translation>
    </message>
    <message>
        <source>Databricks has a second threshold for adaptive execution, so set both to -1. Broadcast hints still apply, so remove them too.</source>
        <translation>Databricks tiene un segundo umbral para la ejecución adaptativa, así que pon ambos en -1. Los hints de broadcast siguen aplicándose; quítalos también.</translation>
    </message>
    <message>
        <source>Refresh the statistics of the joined tables</source>
        <translation>Actualizar las estadísticas de las tablas del join</translation>
    </message>
    <message>
        <source>Run ANALYZE TABLE with COMPUTE STATISTICS. Old statistics can make a large table look small.</source>
        <translation>Ejecuta ANALYZE TABLE con COMPUTE STATISTICS. Con estadísticas antiguas, una tabla grande puede parecer pequeña.</translation>
    </message>
    <message>
        <source>Write NOT IN as NOT EXISTS</source>
        <translation>Escribir NOT IN como NOT EXISTS</translation>
    </message>
    <message>
        <source>A NOT IN subquery is broadcast whatever its size.</source>
        <translation>Una subconsulta NOT IN se envía por broadcast sea cual sea su tamaño.</translation>
    </message>
    <message>
        <source>The result differs where the compared columns hold nulls.</source>
        <translation>El resultado cambia si las columnas comparadas contienen nulos.</translation>
    </message>
    <message>
        <source>Building a hash join in Photon</source>
        <translation>Creación de un hash join en Photon</translation>
    </message>
    <message>
        <source>one side of a join is held as a hash table</source>
        <translation>un lado de un join se retiene como tabla hash</translation>
    </message>
    <message>
        <source>Aggregating in Photon</source>
        <translation>Agregación en Photon</translation>
    </message>
    <message>
        <source>a partition has too many groups, or too large ones</source>
        <translation>una partición tiene demasiados grupos, o grupos demasiado grandes</translation>
    </message>
    <message>
        <source>Avoid aggregates that keep every value</source>
        <translation>Evitar agregaciones que guardan todos los valores</translation>
    </message>
    <message>
        <source>collect_list, collect_set and percentile keep all values of a group. approx_percentile keeps a small summary.</source>
        <translation>collect_list, collect_set y percentile guardan todos los valores de un grupo. approx_percentile guarda un pequeño resumen.</translation>
    </message>
    <message>
        <source>The results become estimates.</source>
        <translation>Los resultados pasan a ser estimaciones.</translation>
    </message>
    <message>
        <source>Writing a shuffle in Photon</source>
        <translation>Escritura de un shuffle en Photon</translation>
    </message>
    <message>
        <source>rows are buffered for every output partition</source>
        <translation>se guardan filas en búfer para cada partición de salida</translation>
    </message>
    <message>
        <source>Writing files in Photon</source>
        <translation>Escritura de archivos en Photon</translation>
    </message>
    <message>
        <source>each open file buffers all of its columns</source>
        <translation>cada archivo abierto guarda en búfer todas sus columnas</translation>
    </message>
    <message>
        <source>Running a query in Photon</source>
        <translation>Ejecución de una consulta en Photon</translation>
    </message>
    <message>
        <source>the engine&apos;s native memory outgrew its allowance</source>
        <translation>la memoria nativa del motor superó lo asignado</translation>
    </message>
    <message>
        <source>Run fewer tasks on each executor</source>
        <translation>Ejecutar menos tareas en cada executor</translation>
    </message>
    <message>
        <source>Running tasks share the off-heap pool. Lower spark.executor.cores or raise spark.task.cpus.</source>
        <translation>Las tareas en curso comparten el pool off-heap. Baja spark.executor.cores o sube spark.task.cpus.</translation>
    </message>
    <message>
        <source>Reading files in Gluten</source>
        <translation>Lectura de archivos en Gluten</translation>
    </message>
    <message>
        <source>Lower spark.gluten.sql.columnar.maxBatchSize</source>
        <translation>Bajar spark.gluten.sql.columnar.maxBatchSize</translation>
    </message>
    <message>
        <source>A batch has up to 4,096 rows by default, however wide they are.</source>
        <translation>Un lote tiene hasta 4096 filas por defecto, por anchas que sean.</translation>
    </message>
    <message>
        <source>Sorting in Gluten</source>
        <translation>Ordenamiento en Gluten</translation>
    </message>
    <message>
        <source>Leave this operator to Spark</source>
        <translation>Dejar este operador a Spark</translation>
    </message>
    <message>
        <source>With spark.gluten.sql.columnar.sort at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>Con spark.gluten.sql.columnar.sort en false se ejecuta el operador propio de Spark. Admite spill, pero suele ser más lento.</translation>
    </message>
    <message>
        <source>Building a hash join in Gluten</source>
        <translation>Creación de un hash join en Gluten</translation>
    </message>
    <message>
        <source>Stop Gluten from forcing hash joins</source>
        <translation>Impedir que Gluten fuerce hash joins</translation>
    </message>
    <message>
        <source>spark.gluten.sql.columnar.forceShuffledHashJoin is on by default and replaces sort-merge joins. It does not affect broadcast joins.</source>
        <translation>spark.gluten.sql.columnar.forceShuffledHashJoin está activado por defecto y sustituye los sort-merge joins. No afecta a los broadcast joins.</translation>
    </message>
    <message>
        <source>With spark.sql.autoBroadcastJoinThreshold at -1, both sides are shuffled. Broadcast hints still apply, so remove them too.</source>
        <translation>Con spark.sql.autoBroadcastJoinThreshold en -1, ambos lados pasan por un shuffle. Los hints de broadcast siguen aplicándose; quítalos también.</translation>
    </message>
    <message>
        <source>Aggregating in Gluten</source>
        <translation>Agregación en Gluten</translation>
    </message>
    <message>
        <source>Computing a window in Gluten</source>
        <translation>Cálculo de una ventana en Gluten</translation>
    </message>
    <message>
        <source>all rows of a window partition are held at once</source>
        <translation>todas las filas de una partición de ventana se retienen a la vez</translation>
    </message>
    <message>
        <source>With spark.gluten.sql.columnar.window at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>Con spark.gluten.sql.columnar.window en false se ejecuta el operador propio de Spark. Admite spill, pero suele ser más lento.</translation>
    </message>
    <message>
        <source>Partition the window by more columns</source>
        <translation>Particionar la ventana por más columnas</translation>
    </message>
    <message>
        <source>Rows with the same PARTITION BY values go to one task. Without that clause, all rows do.</source>
        <translation>Las filas con los mismos valores de PARTITION BY van a una sola tarea. Sin esa cláusula, van todas.</translation>
    </message>
    <message>
        <source>The function runs over smaller groups.</source>
        <translation>La función se aplica a grupos más pequeños.</translation>
    </message>
    <message>
        <source>Exploding arrays in Gluten</source>
        <translation>Explode de arrays en Gluten</translation>
    </message>
    <message>
        <source>explode multiplies a whole batch at once</source>
        <translation>explode multiplica un lote entero de una vez</translation>
    </message>
    <message>
        <source>Drop wide columns before explode</source>
        <translation>Quitar las columnas anchas antes de explode</translation>
    </message>
    <message>
        <source>Every other column is copied for each element of the array.</source>
        <translation>Todas las demás columnas se copian por cada elemento del array.</translation>
    </message>
    <message>
        <source>Writing a shuffle in Gluten</source>
        <translation>Escritura de un shuffle en Gluten</translation>
    </message>
    <message>
        <source>Use Gluten&apos;s sort-based shuffle</source>
        <translation>Usar el shuffle por ordenamiento de Gluten</translation>
    </message>
    <message>
        <source>On Velox, set spark.gluten.sql.columnar.shuffle.sort.partitions.threshold below the number of partitions. The hash writer keeps buffers for each one.</source>
        <translation>En Velox, pon spark.gluten.sql.columnar.shuffle.sort.partitions.threshold por debajo del número de particiones. El escritor hash mantiene búferes para cada una.</translation>
    </message>
    <message>
        <source>Building a broadcast table in Gluten</source>
        <translation>Creación de una tabla de broadcast en Gluten</translation>
    </message>
    <message>
        <source>Converting rows and batches in Gluten</source>
        <translation>Conversión de filas y lotes en Gluten</translation>
    </message>
    <message>
        <source>a batch is copied between rows and columns</source>
        <translation>un lote se copia entre filas y columnas</translation>
    </message>
    <message>
        <source>Running a query in Gluten</source>
        <translation>Ejecución de una consulta en Gluten</translation>
    </message>
    <message>
        <source>Reading Parquet in Comet</source>
        <translation>Lectura de Parquet en Comet</translation>
    </message>
    <message>
        <source>Lower spark.comet.batchSize</source>
        <translation>Bajar spark.comet.batchSize</translation>
    </message>
    <message>
        <source>A batch has up to 8,192 rows by default, however wide they are. Keep spark.comet.columnar.shuffle.batch.size (spark.comet.shuffle.jvm.batchSize in newer releases) no larger.</source>
        <translation>Un lote tiene hasta 8192 filas por defecto, por anchas que sean. Procura que spark.comet.columnar.shuffle.batch.size (spark.comet.shuffle.jvm.batchSize en versiones más recientes) no sea mayor.</translation>
    </message>
    <message>
        <source>Sorting in Comet</source>
        <translation>Ordenamiento en Comet</translation>
    </message>
    <message>
        <source>With spark.comet.exec.sort.enabled at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>Con spark.comet.exec.sort.enabled en false se ejecuta el operador propio de Spark. Admite spill, pero suele ser más lento.</translation>
    </message>
    <message>
        <source>Building a hash join in Comet</source>
        <translation>Creación de un hash join en Comet</translation>
    </message>
    <message>
        <source>Keep sort-merge joins in Comet</source>
        <translation>Mantener los sort-merge joins en Comet</translation>
    </message>
    <message>
        <source>Comet&apos;s hash join cannot spill. Leave spark.comet.exec.replaceSortMergeJoin off (spark.comet.exec.forceShuffledHashJoin in newer releases).</source>
        <translation>El hash join de Comet no admite spill. Deja desactivado spark.comet.exec.replaceSortMergeJoin (spark.comet.exec.forceShuffledHashJoin en versiones más recientes).</translation>
    </message>
    <message>
        <source>Merging a join in Comet</source>
        <translation>Fusión de un join en Comet</translation>
    </message>
    <message>
        <source>all rows with one join key are held at once</source>
        <translation>todas las filas de una clave de join se retienen a la vez</translation>
    </message>
    <message>
        <source>With spark.comet.exec.sortMergeJoin.enabled at false, Spark&apos;s own, usually slower join runs. With the lower threshold it spills a key&apos;s rows, except in a full outer join.</source>
        <translation>Con spark.comet.exec.sortMergeJoin.enabled en false se ejecuta el join propio de Spark, que suele ser más lento. Con el umbral más bajo hace spill de las filas de una clave, salvo en un full outer join.</translation>
    </message>
    <message>
        <source>Aggregating in Comet</source>
        <translation>Agregación en Comet</translation>
    </message>
    <message>
        <source>Writing a shuffle in Comet</source>
        <translation>Escritura de un shuffle en Comet</translation>
    </message>
    <message>
        <source>Building a broadcast table in Comet</source>
        <translation>Creación de una tabla de broadcast en Comet</translation>
    </message>
    <message>
        <source>Running a query in Comet</source>
        <translation>Ejecución de una consulta en Comet</translation>
    </message>
    <message>
        <source>Reading files on the GPU</source>
        <translation>Lectura de archivos en la GPU</translation>
    </message>
    <message>
        <source>Lower spark.rapids.sql.reader.batchSizeBytes</source>
        <translation>Bajar spark.rapids.sql.reader.batchSizeBytes</translation>
    </message>
    <message>
        <source>It is a soft limit on what the reader decodes for one batch (default 2 GiB).</source>
        <translation>Es un límite flexible de lo que el lector decodifica para un lote (por defecto, 2 GiB).</translation>
    </message>
    <message>
        <source>Run one task at a time on each GPU</source>
        <translation>Ejecutar una sola tarea a la vez en cada GPU</translation>
    </message>
    <message>
        <source>Set spark.rapids.sql.concurrentGpuTasks to 1. Newer releases adjust it unless spark.rapids.sql.concurrentGpuTasks.dynamic is false.</source>
        <translation>Pon spark.rapids.sql.concurrentGpuTasks en 1. Las versiones más recientes lo ajustan, salvo que spark.rapids.sql.concurrentGpuTasks.dynamic sea false.</translation>
    </message>
    <message>
        <source>Sorting on the GPU</source>
        <translation>Ordenamiento en la GPU</translation>
    </message>
    <message>
        <source>Lower spark.rapids.sql.batchSizeBytes</source>
        <translation>Bajar spark.rapids.sql.batchSizeBytes</translation>
    </message>
    <message>
        <source>It is the target size of a batch (1 GiB by default, 2 GiB in old releases). A task needs several times that.</source>
        <translation>Es el tamaño objetivo de un lote (1 GiB por defecto, 2 GiB en versiones antiguas). Una tarea necesita varias veces esa cantidad.</translation>
    </message>
    <message>
        <source>Joining on the GPU</source>
        <translation>Join en la GPU</translation>
    </message>
    <message>
        <source>Aggregating on the GPU</source>
        <translation>Agregación en la GPU</translation>
    </message>
    <message>
        <source>Computing a window on the GPU</source>
        <translation>Cálculo de una ventana en la GPU</translation>
    </message>
    <message>
        <source>With spark.rapids.sql.exec.WindowExec at false, Spark&apos;s own operator runs instead. It can spill, but is usually slower.</source>
        <translation>Con spark.rapids.sql.exec.WindowExec en false se ejecuta el operador propio de Spark. Admite spill, pero suele ser más lento.</translation>
    </message>
    <message>
        <source>Exploding arrays on the GPU</source>
        <translation>Explode de arrays en la GPU</translation>
    </message>
    <message>
        <source>Partitioning a shuffle on the GPU</source>
        <translation>Particionado de un shuffle en la GPU</translation>
    </message>
    <message>
        <source>each running task copies a whole batch to split it</source>
        <translation>cada tarea en curso copia un lote entero para dividirlo</translation>
    </message>
    <message>
        <source>Copying shuffled batches to the GPU</source>
        <translation>Copia de lotes de shuffle a la GPU</translation>
    </message>
    <message>
        <source>each running task gathers a whole batch</source>
        <translation>cada tarea en curso reúne un lote entero</translation>
    </message>
    <message>
        <source>Building a broadcast table in RAPIDS</source>
        <translation>Creación de una tabla de broadcast en RAPIDS</translation>
    </message>
    <message>
        <source>Allocating host memory in RAPIDS</source>
        <translation>Reserva de memoria del host en RAPIDS</translation>
    </message>
    <message>
        <source>Running a query on the GPU</source>
        <translation>Ejecución de una consulta en la GPU</translation>
    </message>
    <message>
        <source>too many tasks share one GPU</source>
        <translation>demasiadas tareas comparten una GPU</translation>
    </message>
    <message>
        <source>Loading a Parquet row group</source>
        <translation>Carga de un row group de Parquet</translation>
    </message>
    <message>
        <source>one task loads a whole Parquet row group</source>
        <translation>una tarea carga un row group de Parquet entero</translation>
    </message>
    <message>
        <source>Rewrite the input with smaller row groups</source>
        <translation>Reescribir la entrada con row groups más pequeños</translation>
    </message>
    <message>
        <source>A row group cannot be shared between tasks. Lower parquet.block.size in the job that writes it, or row_group_size in PyArrow.</source>
        <translation>Un row group no se puede repartir entre tareas. Baja parquet.block.size en el job que lo escribe, o row_group_size en PyArrow.</translation>
    </message>
    <message>
        <source>Decoding a batch of Parquet rows</source>
        <translation>Decodificación de un lote de filas de Parquet</translation>
    </message>
    <message>
        <source>a batch of Parquet rows is too large</source>
        <translation>un lote de filas de Parquet es demasiado grande</translation>
    </message>
    <message>
        <source>Unpacking a Parquet page</source>
        <translation>Descompresión de una página de Parquet</translation>
    </message>
    <message>
        <source>single records are very large</source>
        <translation>hay registros individuales muy grandes</translation>
    </message>
    <message>
        <source>Reading Parquet row by row</source>
        <translation>Lectura de Parquet fila a fila</translation>
    </message>
    <message>
        <source>Reading a Parquet footer</source>
        <translation>Lectura de un footer de Parquet</translation>
    </message>
    <message>
        <source>Rewrite the input with fewer row groups in a file</source>
        <translation>Reescribir la entrada con menos row groups por archivo</translation>
    </message>
    <message>
        <source>A footer describes every column of every row group. If the file is small, check whether it is damaged.</source>
        <translation>Un footer describe cada columna de cada row group. Si el archivo es pequeño, comprueba si está dañado.</translation>
    </message>
    <message>
        <source>Merging the files&apos; schemas</source>
        <translation>Fusión de los esquemas de los archivos</translation>
    </message>
    <message>
        <source>the footers of many files are read at once</source>
        <translation>se leen a la vez los footers de muchos archivos</translation>
    </message>
    <message>
        <source>Give the reader a schema</source>
        <translation>Dar un esquema al lector</translation>
    </message>
    <message>
        <source>With schema(...) on the reader, Spark neither infers nor merges schemas.</source>
        <translation>Con schema(...) en el lector, Spark no infiere ni fusiona esquemas.</translation>
    </message>
    <message>
        <source>Writing a Parquet summary file</source>
        <translation>Escritura de un archivo de resumen de Parquet</translation>
    </message>
    <message>
        <source>Turn off Parquet summary files</source>
        <translation>Desactivar los archivos de resumen de Parquet</translation>
    </message>
    <message>
        <source>The driver reads every footer to write them. Set parquet.summary.metadata.level to NONE.</source>
        <translation>El driver lee todos los footers para escribirlos. Pon parquet.summary.metadata.level en NONE.</translation>
    </message>
    <message>
        <source>The _metadata and _common_metadata files are no longer written.</source>
        <translation>Dejan de escribirse los archivos _metadata y _common_metadata.</translation>
    </message>
    <message>
        <source>Writing a Parquet file</source>
        <translation>Escritura de un archivo Parquet</translation>
    </message>
    <message>
        <source>each open file buffers every column</source>
        <translation>cada archivo abierto guarda en búfer todas las columnas</translation>
    </message>
    <message>
        <source>Write smaller Parquet row groups</source>
        <translation>Escribir row groups de Parquet más pequeños</translation>
    </message>
    <message>
        <source>Each open file buffers up to spark.hadoop.parquet.block.size, 128 MiB by default. Iceberg obeys write.parquet.row-group-size-bytes instead, and Hudi hoodie.parquet.block.size.</source>
        <translation>Cada archivo abierto guarda en búfer hasta spark.hadoop.parquet.block.size, 128 MiB por defecto. Iceberg usa en su lugar write.parquet.row-group-size-bytes, y Hudi, hoodie.parquet.block.size.</translation>
    </message>
    <message>
        <source>Make the Parquet writer check its size sooner</source>
        <translation>Hacer que el escritor de Parquet compruebe antes su tamaño</translation>
    </message>
    <message>
        <source>It buffers 100 rows or more between checks, too many if rows are huge. Lower spark.hadoop.parquet.page.size.row.check.min and spark.hadoop.parquet.page.size.row.check.max.</source>
        <translation>Acumula 100 filas o más entre comprobaciones, demasiadas si son enormes. Baja spark.hadoop.parquet.page.size.row.check.min y spark.hadoop.parquet.page.size.row.check.max.</translation>
    </message>
    <message>
        <source>Loading an ORC stripe</source>
        <translation>Carga de un stripe de ORC</translation>
    </message>
    <message>
        <source>one task loads a whole ORC stripe</source>
        <translation>una tarea carga un stripe de ORC entero</translation>
    </message>
    <message>
        <source>Rewrite the input with smaller stripes</source>
        <translation>Reescribir la entrada con stripes más pequeños</translation>
    </message>
    <message>
        <source>A stripe cannot be shared between tasks. Lower orc.stripe.size in the job that writes it.</source>
        <translation>Un stripe no se puede repartir entre tareas. Baja orc.stripe.size en el job que lo escribe.</translation>
    </message>
    <message>
        <source>Decoding a batch of ORC rows</source>
        <translation>Decodificación de un lote de filas de ORC</translation>
    </message>
    <message>
        <source>a batch of ORC rows is too large</source>
        <translation>un lote de filas de ORC es demasiado grande</translation>
    </message>
    <message>
        <source>Filling a batch for an ORC file</source>
        <translation>Llenado de un lote para un archivo ORC</translation>
    </message>
    <message>
        <source>a batch of long values does not fit the writer</source>
        <translation>un lote de valores largos no cabe en el escritor</translation>
    </message>
    <message>
        <source>Make the ORC writer buffer fewer rows</source>
        <translation>Hacer que el escritor de ORC acumule menos filas</translation>
    </message>
    <message>
        <source>For huge rows, lower spark.sql.orc.columnarWriterBatchSize (1,024) and the option orc.rows.between.memory.checks.</source>
        <translation>Con filas enormes, baja spark.sql.orc.columnarWriterBatchSize (1024) y la opción orc.rows.between.memory.checks.</translation>
    </message>
    <message>
        <source>Writing an ORC file</source>
        <translation>Escritura de un archivo ORC</translation>
    </message>
    <message>
        <source>Write smaller ORC stripes and buffers</source>
        <translation>Escribir stripes y búferes de ORC más pequeños</translation>
    </message>
    <message>
        <source>Lower the writer&apos;s options orc.stripe.size (64 MiB for each open file) and orc.compress.size (up to 256 KiB for each stream of a column).</source>
        <translation>Baja las opciones del escritor orc.stripe.size (64 MiB por archivo abierto) y orc.compress.size (hasta 256 KiB por cada flujo de una columna).</translation>
    </message>
    <message>
        <source>Decoding Avro data</source>
        <translation>Decodificación de datos Avro</translation>
    </message>
    <message>
        <source>Reading Avro records</source>
        <translation>Lectura de registros Avro</translation>
    </message>
    <message>
        <source>Check that the bytes are Avro of the expected schema</source>
        <translation>Comprobar que los bytes son Avro con el esquema esperado</translation>
    </message>
    <message>
        <source>A wrong schema or a leftover header can be read as a huge length. For from_avro, first cut off a Confluent message&apos;s five leading bytes.</source>
        <translation>Un esquema equivocado o una cabecera sobrante pueden leerse como una longitud enorme. Con from_avro, quita antes los cinco bytes iniciales de un mensaje de Confluent.</translation>
    </message>
    <message>
        <source>Parsing a JSON record</source>
        <translation>Análisis de un registro JSON</translation>
    </message>
    <message>
        <source>one task parses a whole JSON document</source>
        <translation>una tarea analiza un documento JSON entero</translation>
    </message>
    <message>
        <source>Store the input as JSON Lines, one record a line</source>
        <translation>Guardar la entrada como JSON Lines, un registro por línea</translation>
    </message>
    <message>
        <source>Spark parses a top-level array or object whole. Files with one record a line, read without multiLine, are parsed record by record.</source>
        <translation>Spark analiza entero un array u objeto de nivel superior. Los archivos con un registro por línea, leídos sin multiLine, se analizan registro a registro.</translation>
    </message>
    <message>
        <source>Give the reader a schema with only the needed fields</source>
        <translation>Dar al lector un esquema solo con los campos necesarios</translation>
    </message>
    <message>
        <source>The parser skips fields that are not in the schema.</source>
        <translation>El parser omite los campos que no están en el esquema.</translation>
    </message>
    <message>
        <source>Inferring a schema</source>
        <translation>Inferencia de un esquema</translation>
    </message>
    <message>
        <source>Read objects whose keys are data as a map</source>
        <translation>Leer como map los objetos cuyas claves son datos</translation>
    </message>
    <message>
        <source>Inference makes a column of every distinct key. Declare such a field as MapType in the schema.</source>
        <translation>La inferencia crea una columna por cada clave distinta. Declara ese campo como MapType en el esquema.</translation>
    </message>
    <message>
        <source>Parsing a CSV record</source>
        <translation>Análisis de un registro CSV</translation>
    </message>
    <message>
        <source>one CSV record is huge, often from an unclosed quote</source>
        <translation>un registro CSV es enorme, a menudo por una comilla sin cerrar</translation>
    </message>
    <message>
        <source>Match the reader&apos;s quote and escape options to the file</source>
        <translation>Ajustar al archivo las opciones quote y escape del lector</translation>
    </message>
    <message>
        <source>With multiLine, an unclosed quote makes the rest of the file one value. If the file doubles its quotes, set escape to the quote character.</source>
        <translation>Con multiLine, una comilla sin cerrar convierte el resto del archivo en un solo valor. Si el archivo duplica las comillas, pon en escape el carácter de comilla.</translation>
    </message>
    <message>
        <source>Values that hold quotes are parsed differently.</source>
        <translation>Los valores con comillas se interpretan de otro modo.</translation>
    </message>
    <message>
        <source>Lower the reader&apos;s maxColumns option if it was raised</source>
        <translation>Bajar la opción maxColumns del lector si se había subido</translation>
    </message>
    <message>
        <source>Each parser allocates arrays of that length. The default is 20,480.</source>
        <translation>Cada parser reserva arrays de esa longitud. Por defecto es 20 480.</translation>
    </message>
    <message>
        <source>Reading a line of text</source>
        <translation>Lectura de una línea de texto</translation>
    </message>
    <message>
        <source>one line of the input is very long</source>
        <translation>una línea de la entrada es muy larga</translation>
    </message>
    <message>
        <source>Tell the reader what separates the records</source>
        <translation>Indicar al lector qué separa los registros</translation>
    </message>
    <message>
        <source>A file without line breaks is read as one line. Set the lineSep option, or textinputformat.record.delimiter for an RDD.</source>
        <translation>Un archivo sin saltos de línea se lee como una sola línea. Define la opción lineSep, o textinputformat.record.delimiter para un RDD.</translation>
    </message>
    <message>
        <source>The input is divided into different records.</source>
        <translation>La entrada se divide en registros diferentes.</translation>
    </message>
    <message>
        <source>Split the large files before Spark reads them</source>
        <translation>Dividir los archivos grandes antes de que Spark los lea</translation>
    </message>
    <message>
        <source>One task holds the whole document, and a later repartition does not divide it.</source>
        <translation>Una tarea retiene todo el documento, y un repartition posterior no lo divide.</translation>
    </message>
    <message>
        <source>Reading a whole file as one record</source>
        <translation>Lectura de un archivo entero como un registro</translation>
    </message>
    <message>
        <source>each file is read whole, as one record</source>
        <translation>cada archivo se lee entero, como un solo registro</translation>
    </message>
    <message>
        <source>Read the files in pieces</source>
        <translation>Leer los archivos por partes</translation>
    </message>
    <message>
        <source>wholeTextFiles, wholetext and binaryFile hold each file whole. Read lines instead, or use binaryFiles and open() each stream in Scala or Java.</source>
        <translation>wholeTextFiles, wholetext y binaryFile retienen cada archivo entero. Lee por líneas, o usa binaryFiles y abre cada flujo con open() en Scala o Java.</translation>
    </message>
    <message>
        <source>Parsing an XML record</source>
        <translation>Análisis de un registro XML</translation>
    </message>
    <message>
        <source>one task parses a whole XML element</source>
        <translation>una tarea analiza un elemento XML entero</translation>
    </message>
    <message>
        <source>Set rowTag to a small, repeated element</source>
        <translation>Poner en rowTag un elemento pequeño y repetido</translation>
    </message>
    <message>
        <source>Each rowTag element becomes one row, so the root element makes the whole file a row.</source>
        <translation>Cada elemento rowTag se convierte en una fila, así que con el elemento raíz todo el archivo es una fila.</translation>
    </message>
    <message>
        <source>Each inner element becomes a row of its own.</source>
        <translation>Cada elemento interior pasa a ser una fila propia.</translation>
    </message>
    <message>
        <source>Reading an Excel workbook</source>
        <translation>Lectura de un libro de Excel</translation>
    </message>
    <message>
        <source>the whole workbook is loaded at once</source>
        <translation>el libro se carga entero de una vez</translation>
    </message>
    <message>
        <source>Set the reader&apos;s maxRowsInMemory option</source>
        <translation>Definir la opción maxRowsInMemory del lector</translation>
    </message>
    <message>
        <source>spark-excel then streams the sheet and keeps only that many rows. It works for .xlsx files, not for .xls.</source>
        <translation>Así spark-excel lee la hoja en flujo y solo retiene esa cantidad de filas. Funciona con archivos .xlsx, no con .xls.</translation>
    </message>
    <message>
        <source>Writing an Excel workbook</source>
        <translation>Escritura de un libro de Excel</translation>
    </message>
    <message>
        <source>the whole workbook is built in memory</source>
        <translation>el libro se construye entero en memoria</translation>
    </message>
    <message>
        <source>Write large results as CSV</source>
        <translation>Escribir los resultados grandes como CSV</translation>
    </message>
    <message>
        <source>The CSV writer holds one row at a time.</source>
        <translation>El escritor de CSV retiene una sola fila cada vez.</translation>
    </message>
    <message>
        <source>The output is no longer a workbook.</source>
        <translation>La salida deja de ser un libro de Excel.</translation>
    </message>
    <message>
        <source>Writing a JSON, CSV, XML or Avro record</source>
        <translation>Escritura de un registro JSON, CSV, XML o Avro</translation>
    </message>
    <message>
        <source>Write many small records instead of a few huge ones</source>
        <translation>Escribir muchos registros pequeños en vez de pocos enormes</translation>
    </message>
    <message>
        <source>A record is encoded whole. Do not gather rows into one array or string before the write.</source>
        <translation>Un registro se codifica entero. No reúnas las filas en un solo array o cadena antes de escribir.</translation>
    </message>
    <message>
        <source>The output has more, smaller records.</source>
        <translation>La salida tiene más registros, y más pequeños.</translation>
    </message>
    <message>
        <source>Saving or loading a model</source>
        <translation>Guardado o carga de un modelo</translation>
    </message>
    <message>
        <source>the whole model is held while it is saved or loaded</source>
        <translation>el modelo se retiene entero al guardarlo o cargarlo</translation>
    </message>
    <message>
        <source>Train a smaller model</source>
        <translation>Entrenar un modelo más pequeño</translation>
    </message>
    <message>
        <source>Most MLlib models are held whole on the driver. Their size follows the number of trees, features or words.</source>
        <translation>La mayoría de los modelos de MLlib residen enteros en el driver. Su tamaño depende del número de árboles, características o palabras.</translation>
    </message>
    <message>
        <source>The model changes, so check its quality again.</source>
        <translation>El modelo cambia, así que vuelve a comprobar su calidad.</translation>
    </message>
    <message>
        <source>Training or applying Word2Vec</source>
        <translation>Entrenamiento o uso de Word2Vec</translation>
    </message>
    <message>
        <source>every word of the vocabulary has its own vectors</source>
        <translation>cada palabra del vocabulario tiene sus propios vectores</translation>
    </message>
    <message>
        <source>Raise minCount</source>
        <translation>Subir minCount</translation>
    </message>
    <message>
        <source>Words seen fewer than minCount times (default 5) are left out. The driver and each training task hold vectors for all the others.</source>
        <translation>Las palabras vistas menos de minCount veces (por defecto, 5) quedan fuera. El driver y cada tarea de entrenamiento guardan vectores de todas las demás.</translation>
    </message>
    <message>
        <source>Lower vectorSize</source>
        <translation>Bajar vectorSize</translation>
    </message>
    <message>
        <source>Training keeps two arrays of 4 bytes times words times vectorSize (default 100).</source>
        <translation>El entrenamiento guarda dos arrays de 4 bytes × palabras × vectorSize (por defecto, 100).</translation>
    </message>
    <message>
        <source>Ranking ALS recommendations</source>
        <translation>Ranking de recomendaciones de ALS</translation>
    </message>
    <message>
        <source>every user is scored against every item</source>
        <translation>se puntúa cada usuario con cada ítem</translation>
    </message>
    <message>
        <source>Recommend for one share of the users at a time</source>
        <translation>Recomendar para una parte de los usuarios cada vez</translation>
    </message>
    <message>
        <source>Call recommendForUserSubset for each share, in place of recommendForAllUsers.</source>
        <translation>Llama a recommendForUserSubset para cada parte, en lugar de recommendForAllUsers.</translation>
    </message>
    <message>
        <source>Ask for fewer recommendations</source>
        <translation>Pedir menos recomendaciones</translation>
    </message>
    <message>
        <source>The best numItems candidates are kept for every user.</source>
        <translation>Se guardan los numItems mejores candidatos de cada usuario.</translation>
    </message>
    <message>
        <source>Each list of recommendations is shorter.</source>
        <translation>Cada lista de recomendaciones es más corta.</translation>
    </message>
    <message>
        <source>Training ALS</source>
        <translation>Entrenamiento de ALS</translation>
    </message>
    <message>
        <source>a block of ratings and factors is held whole</source>
        <translation>un bloque de valoraciones y factores se retiene entero</translation>
    </message>
    <message>
        <source>Raise numUserBlocks and numItemBlocks</source>
        <translation>Subir numUserBlocks y numItemBlocks</translation>
    </message>
    <message>
        <source>Both default to 10, whatever the size of the input. A task holds one block of ratings and all the factors it refers to.</source>
        <translation>Ambos valen 10 por defecto, sea cual sea el tamaño de la entrada. Una tarea retiene un bloque de valoraciones y todos los factores a los que se refiere.</translation>
    </message>
    <message>
        <source>Lower rank</source>
        <translation>Bajar rank</translation>
    </message>
    <message>
        <source>Each user and each item has rank numbers (default 10).</source>
        <translation>Cada usuario y cada ítem tiene tantos números como indique rank (por defecto, 10).</translation>
    </message>
    <message>
        <source>Set a checkpoint directory</source>
        <translation>Definir un directorio de checkpoint</translation>
    </message>
    <message>
        <source>ALS ignores checkpointInterval until SparkContext.setCheckpointDir is called. Its lineage then stops growing with each iteration.</source>
        <translation>ALS ignora checkpointInterval hasta que se llama a SparkContext.setCheckpointDir. Entonces su linaje deja de crecer con cada iteración.</translation>
    </message>
    <message>
        <source>Training or applying decision trees</source>
        <translation>Entrenamiento o uso de árboles de decisión</translation>
    </message>
    <message>
        <source>the trees and their split statistics are too large</source>
        <translation>los árboles y sus estadísticas de división son demasiado grandes</translation>
    </message>
    <message>
        <source>Lower maxDepth or the number of trees</source>
        <translation>Bajar maxDepth o el número de árboles</translation>
    </message>
    <message>
        <source>Each level can double the nodes of a tree, and the driver holds every tree. Forests use numTrees, boosted trees maxIter.</source>
        <translation>Cada nivel puede duplicar los nodos de un árbol, y el driver guarda todos los árboles. Los bosques usan numTrees; los árboles con boosting, maxIter.</translation>
    </message>
    <message>
        <source>Lower maxBins</source>
        <translation>Bajar maxBins</translation>
    </message>
    <message>
        <source>Each node keeps statistics for every feature and bin. maxBins (default 32) must cover the largest categorical feature, so leave ids out.</source>
        <translation>Cada nodo guarda estadísticas por característica y bin. maxBins (por defecto, 32) debe cubrir la mayor característica categórica, así que deja fuera los ids.</translation>
    </message>
    <message>
        <source>Lower maxMemoryInMB</source>
        <translation>Bajar maxMemoryInMB</translation>
    </message>
    <message>
        <source>It limits the split statistics that each task gathers in one pass (default 256). Training then takes more passes.</source>
        <translation>Limita las estadísticas de división que cada tarea reúne en una pasada (por defecto, 256). El entrenamiento necesitará más pasadas.</translation>
    </message>
    <message>
        <source>Comparing the columns of a matrix</source>
        <translation>Comparación de las columnas de una matriz</translation>
    </message>
    <message>
        <source>each row yields an entry for every pair of its values</source>
        <translation>cada fila genera una entrada por cada par de sus valores</translation>
    </message>
    <message>
        <source>Pass a threshold to columnSimilarities</source>
        <translation>Pasar un umbral a columnSimilarities</translation>
    </message>
    <message>
        <source>With a threshold above 0, RowMatrix samples the pairs instead of computing them all.</source>
        <translation>Con un umbral mayor que 0, RowMatrix muestrea los pares en vez de calcularlos todos.</translation>
    </message>
    <message>
        <source>Computing PCA, SVD or correlations</source>
        <translation>Cálculo de PCA, SVD o correlaciones</translation>
    </message>
    <message>
        <source>a matrix has an entry for every pair of columns</source>
        <translation>una matriz tiene una entrada por cada par de columnas</translation>
    </message>
    <message>
        <source>Use fewer columns</source>
        <translation>Usar menos columnas</translation>
    </message>
    <message>
        <source>The matrix takes 8 bytes for each pair of columns, even for sparse input: 3 GiB for 20,000 columns.</source>
        <translation>La matriz ocupa 8 bytes por par de columnas, incluso con entrada dispersa: 3 GiB para 20 000 columnas.</translation>
    </message>
    <message>
        <source>The dropped columns play no part in the result.</source>
        <translation>Las columnas eliminadas no influyen en el resultado.</translation>
    </message>
    <message>
        <source>Ask computeSVD for few singular values</source>
        <translation>Pedir pocos valores singulares a computeSVD</translation>
    </message>
    <message>
        <source>For a wide matrix and k far below the number of columns, RowMatrix.computeSVD never builds the square matrix. It does not centre the data as PCA does.</source>
        <translation>Con una matriz ancha y k muy por debajo del número de columnas, RowMatrix.computeSVD nunca construye la matriz cuadrada. No centra los datos como hace PCA.</translation>
    </message>
    <message>
        <source>Only the largest singular values are computed.</source>
        <translation>Solo se calculan los mayores valores singulares.</translation>
    </message>
    <message>
        <source>Building or multiplying a block matrix</source>
        <translation>Creación o producto de una matriz por bloques</translation>
    </message>
    <message>
        <source>blocks of a matrix are copied and made dense</source>
        <translation>los bloques de una matriz se copian y se vuelven densos</translation>
    </message>
    <message>
        <source>Pass numMidDimSplits to multiply</source>
        <translation>Pasar numMidDimSplits a multiply</translation>
    </message>
    <message>
        <source>BlockMatrix.multiply then spreads the shared dimension over that many more tasks (default 1).</source>
        <translation>Así BlockMatrix.multiply reparte la dimensión común entre más tareas, multiplicadas por ese valor (por defecto, 1).</translation>
    </message>
    <message>
        <source>Avoid toLocalMatrix</source>
        <translation>Evitar toLocalMatrix</translation>
    </message>
    <message>
        <source>It builds the whole matrix on the driver, at 8 bytes for each cell, zeros included.</source>
        <translation>Construye toda la matriz en el driver, a 8 bytes por celda, ceros incluidos.</translation>
    </message>
    <message>
        <source>Clustering with k-means</source>
        <translation>Clustering con k-means</translation>
    </message>
    <message>
        <source>each centre is a dense vector of all features</source>
        <translation>cada centro es un vector denso de todas las características</translation>
    </message>
    <message>
        <source>Use fewer features</source>
        <translation>Usar menos características</translation>
    </message>
    <message>
        <source>Lower numFeatures of HashingTF or FeatureHasher, or vocabSize of CountVectorizer. Do not one-hot encode ids.</source>
        <translation>Baja numFeatures de HashingTF o FeatureHasher, o vocabSize de CountVectorizer. No apliques one-hot a los ids.</translation>
    </message>
    <message>
        <source>Lower k</source>
        <translation>Bajar k</translation>
    </message>
    <message>
        <source>The model grows in proportion to k.</source>
        <translation>El modelo crece en proporción a k.</translation>
    </message>
    <message>
        <source>Set initMode to random</source>
        <translation>Poner initMode en random</translation>
    </message>
    <message>
        <source>The default of KMeans, k-means||, gathers several times k dense candidates on the driver.</source>
        <translation>El valor por defecto de KMeans, k-means||, reúne en el driver varias veces k candidatos densos.</translation>
    </message>
    <message>
        <source>Fitting a Gaussian mixture</source>
        <translation>Ajuste de una mezcla gaussiana</translation>
    </message>
    <message>
        <source>each cluster has an entry for every pair of features</source>
        <translation>cada clúster tiene una entrada por cada par de características</translation>
    </message>
    <message>
        <source>Training or applying LDA</source>
        <translation>Entrenamiento o uso de LDA</translation>
    </message>
    <message>
        <source>every topic has a weight for every word</source>
        <translation>cada tema tiene un peso por cada palabra</translation>
    </message>
    <message>
        <source>Mining frequent itemsets</source>
        <translation>Minería de itemsets frecuentes</translation>
    </message>
    <message>
        <source>too many itemsets count as frequent</source>
        <translation>demasiados itemsets cuentan como frecuentes</translation>
    </message>
    <message>
        <source>Raise minSupport</source>
        <translation>Subir minSupport</translation>
    </message>
    <message>
        <source>The number of patterns can grow exponentially as minSupport falls.</source>
        <translation>El número de patrones puede crecer exponencialmente al bajar minSupport.</translation>
    </message>
    <message>
        <source>Fewer patterns are found.</source>
        <translation>Se encuentran menos patrones.</translation>
    </message>
    <message>
        <source>Raise numPartitions of FPGrowth</source>
        <translation>Subir numPartitions de FPGrowth</translation>
    </message>
    <message>
        <source>Each partition builds one tree in memory. By default there are as many as the input has.</source>
        <translation>Cada partición construye un árbol en memoria. Por defecto hay tantas como tenga la entrada.</translation>
    </message>
    <message>
        <source>Raise minConfidence before transform</source>
        <translation>Subir minConfidence antes de transform</translation>
    </message>
    <message>
        <source>FPGrowthModel.transform collects all association rules on the driver and broadcasts them.</source>
        <translation>FPGrowthModel.transform reúne todas las reglas de asociación en el driver y las envía por broadcast.</translation>
    </message>
    <message>
        <source>Mining sequential patterns</source>
        <translation>Minería de patrones secuenciales</translation>
    </message>
    <message>
        <source>too many sequences count as frequent</source>
        <translation>demasiadas secuencias cuentan como frecuentes</translation>
    </message>
    <message>
        <source>Lower maxLocalProjDBSize</source>
        <translation>Bajar maxLocalProjDBSize</translation>
    </message>
    <message>
        <source>A projected database of up to this many items (default 32,000,000) is mined within one task.</source>
        <translation>Una base de datos proyectada de hasta este número de ítems (por defecto, 32 000 000) se procesa en una sola tarea.</translation>
    </message>
    <message>
        <source>Lower maxPatternLength</source>
        <translation>Bajar maxPatternLength</translation>
    </message>
    <message>
        <source>The default is 10. Each further item multiplies the candidates.</source>
        <translation>Por defecto es 10. Cada ítem adicional multiplica los candidatos.</translation>
    </message>
    <message>
        <source>Indexing or encoding categories</source>
        <translation>Indexación o codificación de categorías</translation>
    </message>
    <message>
        <source>every distinct value of a column is kept</source>
        <translation>se guardan todos los valores distintos de una columna</translation>
    </message>
    <message>
        <source>Hash columns that have many distinct values</source>
        <translation>Aplicar hash a las columnas con muchos valores distintos</translation>
    </message>
    <message>
        <source>FeatureHasher keeps no list of values. StringIndexer gathers them all on the driver and copies them into the schema.</source>
        <translation>FeatureHasher no guarda ninguna lista de valores. StringIndexer los reúne todos en el driver y los copia en el esquema.</translation>
    </message>
    <message>
        <source>Number ids with a join</source>
        <translation>Numerar los ids con un join</translation>
    </message>
    <message>
        <source>Give the distinct ids numbers with zipWithIndex and join them back. That table stays distributed.</source>
        <translation>Numera los ids distintos con zipWithIndex y reincorpóralos con un join. Esa tabla sigue distribuida.</translation>
    </message>
    <message>
        <source>The ids get other numbers.</source>
        <translation>Los ids reciben otros números.</translation>
    </message>
    <message>
        <source>Building a vocabulary</source>
        <translation>Creación de un vocabulario</translation>
    </message>
    <message>
        <source>the vocabulary is too large</source>
        <translation>el vocabulario es demasiado grande</translation>
    </message>
    <message>
        <source>Lower vocabSize or raise minDF</source>
        <translation>Bajar vocabSize o subir minDF</translation>
    </message>
    <message>
        <source>The driver gathers up to vocabSize terms (default 262,144). minDF drops the terms found in fewer documents.</source>
        <translation>El driver reúne hasta vocabSize términos (por defecto, 262 144). minDF descarta los términos que aparecen en menos documentos.</translation>
    </message>
    <message>
        <source>Use HashingTF in place of CountVectorizer</source>
        <translation>Usar HashingTF en lugar de CountVectorizer</translation>
    </message>
    <message>
        <source>It keeps no vocabulary, so a feature cannot be traced back to its word.</source>
        <translation>No guarda vocabulario, así que no se puede saber de qué palabra procede una característica.</translation>
    </message>
    <message>
        <source>Summarising or assembling features</source>
        <translation>Resumen o ensamblado de características</translation>
    </message>
    <message>
        <source>something is kept for every feature</source>
        <translation>se guarda algo por cada característica</translation>
    </message>
    <message>
        <source>Solving a regression directly</source>
        <translation>Resolución directa de una regresión</translation>
    </message>
    <message>
        <source>Set solver to l-bfgs in LinearRegression</source>
        <translation>Poner solver en l-bfgs en LinearRegression</translation>
    </message>
    <message>
        <source>The default solves directly up to 4,096 features, with a matrix in each task. L-BFGS needs only vectors.</source>
        <translation>Por defecto se resuelve directamente hasta 4096 características, con una matriz en cada tarea. L-BFGS solo necesita vectores.</translation>
    </message>
    <message>
        <source>The summary has no standard errors or p-values.</source>
        <translation>El resumen no incluye errores estándar ni valores p.</translation>
    </message>
    <message>
        <source>Training a linear model</source>
        <translation>Entrenamiento de un modelo lineal</translation>
    </message>
    <message>
        <source>each task sums a dense vector of all coefficients</source>
        <translation>cada tarea suma un vector denso de todos los coeficientes</translation>
    </message>
    <message>
        <source>Raise aggregationDepth</source>
        <translation>Subir aggregationDepth</translation>
    </message>
    <message>
        <source>The default is 2. With more levels, executors merge more of the partial sums before the driver receives them.</source>
        <translation>Por defecto es 2. Con más niveles, los executors combinan más sumas parciales antes de que lleguen al driver.</translation>
    </message>
    <message>
        <source>Training a model by gradients or counts</source>
        <translation>Entrenamiento por gradientes o conteos</translation>
    </message>
    <message>
        <source>Finding similar rows with LSH</source>
        <translation>Búsqueda de filas similares con LSH</translation>
    </message>
    <message>
        <source>rows that share a bucket are paired with each other</source>
        <translation>las filas que comparten bucket se emparejan entre sí</translation>
    </message>
    <message>
        <source>Lower numHashTables</source>
        <translation>Bajar numHashTables</translation>
    </message>
    <message>
        <source>approxSimilarityJoin copies each row once for each table, and forms all pairs before it applies the threshold.</source>
        <translation>approxSimilarityJoin copia cada fila una vez por tabla, y forma todos los pares antes de aplicar el umbral.</translation>
    </message>
    <message>
        <source>More close pairs may be missed.</source>
        <translation>Pueden perderse más pares cercanos.</translation>
    </message>
    <message>
        <source>Make the buckets smaller</source>
        <translation>Reducir los buckets</translation>
    </message>
    <message>
        <source>Remove duplicate vectors first. For BucketedRandomProjectionLSH, also lower bucketLength.</source>
        <translation>Elimina primero los vectores duplicados. Con BucketedRandomProjectionLSH, baja también bucketLength.</translation>
    </message>
    <message>
        <source>Tuning a model</source>
        <translation>Ajuste de hiperparámetros</translation>
    </message>
    <message>
        <source>several models are held at once</source>
        <translation>se retienen varios modelos a la vez</translation>
    </message>
    <message>
        <source>Set parallelism to 1 and leave collectSubModels off</source>
        <translation>Poner parallelism en 1 y dejar collectSubModels desactivado</translation>
    </message>
    <message>
        <source>parallelism is the number of models trained at once. collectSubModels keeps every model on the driver.</source>
        <translation>parallelism es el número de modelos que se entrenan a la vez. collectSubModels guarda todos los modelos en el driver.</translation>
    </message>
    <message>
        <source>Training or applying XGBoost</source>
        <translation>Entrenamiento o uso de XGBoost</translation>
    </message>
    <message>
        <source>each worker holds its whole share of the training data</source>
        <translation>cada worker retiene toda su parte de los datos de entrenamiento</translation>
    </message>
    <message>
        <source>Raise num_workers</source>
        <translation>Subir num_workers</translation>
    </message>
    <message>
        <source>Each worker holds its share of the rows outside the heap or on its GPU. All workers must run at once, so add executors to match.</source>
        <translation>Cada worker guarda su parte de las filas fuera del heap o en su GPU. Todos los workers deben ejecutarse a la vez, así que añade los executors necesarios.</translation>
    </message>
    <message>
        <source>Lower max_bin or max_depth</source>
        <translation>Bajar max_bin o max_depth</translation>
    </message>
    <message>
        <source>With tree_method=hist, a node keeps up to max_bin (default 256) sums for each feature. Each level can double the nodes.</source>
        <translation>Con tree_method=hist, un nodo guarda hasta max_bin (por defecto, 256) sumas por característica. Cada nivel puede duplicar los nodos.</translation>
    </message>
    <message>
        <source>Training or applying LightGBM</source>
        <translation>Entrenamiento o uso de LightGBM</translation>
    </message>
    <message>
        <source>Set dataTransferMode to streaming</source>
        <translation>Poner dataTransferMode en streaming</translation>
    </message>
    <message>
        <source>SynapseML then passes rows to LightGBM in small batches. Newer releases do so by default; older ones copy whole partitions outside the heap first.</source>
        <translation>Así SynapseML pasa las filas a LightGBM en lotes pequeños. Las versiones recientes lo hacen por defecto; las antiguas copian antes particiones enteras fuera del heap.</translation>
    </message>
    <message>
        <source>Lower numLeaves or maxBin</source>
        <translation>Bajar numLeaves o maxBin</translation>
    </message>
    <message>
        <source>LightGBM keeps up to maxBin (default 255) sums for each feature and leaf.</source>
        <translation>LightGBM guarda hasta maxBin (por defecto, 255) sumas por característica y hoja.</translation>
    </message>
    <message>
        <source>Training a Spark NLP tagger</source>
        <translation>Entrenamiento de un etiquetador de Spark NLP</translation>
    </message>
    <message>
        <source>the training data is gathered with its embeddings</source>
        <translation>los datos de entrenamiento se reúnen con sus embeddings</translation>
    </message>
    <message>
        <source>Call setEnableMemoryOptimizer(true)</source>
        <translation>Llamar a setEnableMemoryOptimizer(true)</translation>
    </message>
    <message>
        <source>NerDLApproach trains on the driver. It then fetches the data piece by piece instead of collecting it, which is slower.</source>
        <translation>NerDLApproach entrena en el driver. Así trae los datos por partes en vez de hacer collect, lo que es más lento.</translation>
    </message>
    <message>
        <source>Running a Spark NLP model</source>
        <translation>Ejecución de un modelo de Spark NLP</translation>
    </message>
    <message>
        <source>the model and a batch of texts are held at once</source>
        <translation>el modelo y un lote de textos se retienen a la vez</translation>
    </message>
    <message>
        <source>Lower the batch size with setBatchSize</source>
        <translation>Bajar el tamaño de lote con setBatchSize</translation>
    </message>
    <message>
        <source>Transformer annotators run that many texts through the model at once, in every task.</source>
        <translation>Los anotadores transformer pasan esa cantidad de textos a la vez por el modelo, en cada tarea.</translation>
    </message>
    <message>
        <source>Split long documents into sentences</source>
        <translation>Dividir los documentos largos en oraciones</translation>
    </message>
    <message>
        <source>Put a SentenceDetector before the embeddings, or lower setMaxSentenceLength.</source>
        <translation>Pon un SentenceDetector antes de los embeddings, o baja setMaxSentenceLength.</translation>
    </message>
    <message>
        <source>The model sees less context at a time.</source>
        <translation>El modelo ve menos contexto cada vez.</translation>
    </message>
    <message>
        <source>Running a neural network</source>
        <translation>Ejecución de una red neuronal</translation>
    </message>
    <message>
        <source>the model and a batch of tensors are held at once</source>
        <translation>el modelo y un lote de tensores se retienen a la vez</translation>
    </message>
    <message>
        <source>Give the model smaller batches</source>
        <translation>Dar al modelo lotes más pequeños</translation>
    </message>
    <message>
        <source>Its working memory grows with the batch. A pandas UDF receives up to spark.sql.execution.arrow.maxRecordsPerBatch rows (default 10,000).</source>
        <translation>Su memoria de trabajo crece con el lote. Una UDF de pandas recibe hasta spark.sql.execution.arrow.maxRecordsPerBatch filas (por defecto, 10 000).</translation>
    </message>
    <message>
        <source>Run fewer copies of the model at once</source>
        <translation>Ejecutar menos copias del modelo a la vez</translation>
    </message>
    <message>
        <source>Each Python worker loads its own copy. Raise spark.task.cpus, or set spark.task.resource.gpu.amount to 1 where Spark schedules the GPUs.</source>
        <translation>Cada worker de Python carga su propia copia. Sube spark.task.cpus, o pon spark.task.resource.gpu.amount en 1 si Spark asigna las GPU.</translation>
    </message>
    <message>
        <source>Running a GraphFrames algorithm</source>
        <translation>Ejecución de un algoritmo de GraphFrames</translation>
    </message>
    <message>
        <source>each round joins all edges with their vertices</source>
        <translation>cada ronda hace un join de todas las aristas con sus vértices</translation>
    </message>
    <message>
        <source>Raise spark.sql.shuffle.partitions</source>
        <translation>Subir spark.sql.shuffle.partitions</translation>
    </message>
    <message>
        <source>The joins of each round are split into that many tasks (default 200). With adaptive execution, lower spark.sql.adaptive.advisoryPartitionSizeInBytes too.</source>
        <translation>Los joins de cada ronda se dividen en esa cantidad de tareas (por defecto, 200). Con ejecución adaptativa, baja también spark.sql.adaptive.advisoryPartitionSizeInBytes.</translation>
    </message>
    <message>
        <source>Keep checkpointInterval at 1 or 2</source>
        <translation>Mantener checkpointInterval en 1 o 2</translation>
    </message>
    <message>
        <source>connectedComponents and pregel cut their plan that often. Without checkpoints the plan grows with every round.</source>
        <translation>connectedComponents y pregel cortan su plan con esa frecuencia. Sin checkpoints, el plan crece con cada ronda.</translation>
    </message>
    <message>
        <source>Running a GraphX algorithm</source>
        <translation>Ejecución de un algoritmo de GraphX</translation>
    </message>
    <message>
        <source>a partition of edges or vertices is held whole</source>
        <translation>una partición de aristas o vértices se retiene entera</translation>
    </message>
    <message>
        <source>Split the edges into more partitions</source>
        <translation>Dividir las aristas en más particiones</translation>
    </message>
    <message>
        <source>GraphX builds each partition as arrays that cannot spill. Repartition the edges first, or pass numEdgePartitions to edgeListFile.</source>
        <translation>GraphX construye cada partición como arrays que no admiten spill. Reparticiona antes las aristas, o pasa numEdgePartitions a edgeListFile.</translation>
    </message>
    <message>
        <source>Checkpoint long Pregel runs</source>
        <translation>Hacer checkpoint en ejecuciones largas de Pregel</translation>
    </message>
    <message>
        <source>Set spark.graphx.pregel.checkpointInterval (off by default) and call SparkContext.setCheckpointDir. That cuts the lineage.</source>
        <translation>Define spark.graphx.pregel.checkpointInterval (desactivado por defecto) y llama a SparkContext.setCheckpointDir. Eso corta el linaje.</translation>
    </message>
    <message>
        <source>Running MLlib</source>
        <translation>Ejecución de MLlib</translation>
    </message>
    <message>
        <source>a model or its training statistics are too large</source>
        <translation>un modelo o sus estadísticas de entrenamiento son demasiado grandes</translation>
    </message>
    <message>
        <source>Running a task</source>
        <translation>Ejecución de una tarea</translation>
    </message>
    <message>
        <source>Running an executor</source>
        <translation>Ejecución de un executor</translation>
    </message>
    <message>
        <source>Running the driver</source>
        <translation>Ejecución del driver</translation>
    </message>
    <message>
        <source>Reporting a task&apos;s failure</source>
        <translation>Notificación del fallo de una tarea</translation>
    </message>
    <message>
        <source>Running Python</source>
        <translation>Ejecución de Python</translation>
    </message>
    <message>
        <source>Running a stream</source>
        <translation>Ejecución de un stream</translation>
    </message>
    <message>
        <source>Filling an Arrow vector</source>
        <translation>Llenado de un vector de Arrow</translation>
    </message>
    <message>
        <source>Allocating outside the heap</source>
        <translation>Reserva fuera del heap</translation>
    </message>
    <message>
        <source>Growing an array past 2 GiB</source>
        <translation>Ampliación de un array a más de 2 GiB</translation>
    </message>
    <message>
        <source>Building one row or value</source>
        <translation>Creación de una fila o un valor</translation>
    </message>
    <message>
        <source>Writing files</source>
        <translation>Escritura de archivos</translation>
    </message>
    <message>
        <source>Scanning files</source>
        <translation>Lectura de archivos</translation>
    </message>
    <message>
        <source>Writing many files at once</source>
        <translation>Escritura de muchos archivos a la vez</translation>
    </message>
    <message>
        <source>Launching tasks</source>
        <translation>Lanzamiento de tareas</translation>
    </message>
    <message>
        <source>Spilling to disk</source>
        <translation>Spill a disco</translation>
    </message>
    <message>
        <source>Sorting records</source>
        <translation>Ordenamiento de registros</translation>
    </message>
    <message>
        <source>Building a join&apos;s hash table</source>
        <translation>Creación de la tabla hash de un join</translation>
    </message>
    <message>
        <source>Buffering the rows of one key</source>
        <translation>Búfer de las filas de una clave</translation>
    </message>
    <message>
        <source>Storing a block in memory</source>
        <translation>Guardado de un bloque en memoria</translation>
    </message>
    <message>
        <source>Gathering a group&apos;s values</source>
        <translation>Acumulación de los valores de un grupo</translation>
    </message>
    <message>
        <source>Collecting rows on the driver</source>
        <translation>Collect de filas en el driver</translation>
    </message>
    <message>
        <source>a whole result is brought to the driver</source>
        <translation>se trae un resultado entero al driver</translation>
    </message>
    <message>
        <source>Receiving a task&apos;s result</source>
        <translation>Recepción del resultado de una tarea</translation>
    </message>
    <message>
        <source>Sending a task&apos;s result</source>
        <translation>Envío del resultado de una tarea</translation>
    </message>
    <message>
        <source>Filling a batch of columns</source>
        <translation>Llenado de un lote de columnas</translation>
    </message>
    <message>
        <source>a batch of rows is too large</source>
        <translation>un lote de filas es demasiado grande</translation>
    </message>
    <message>
        <source>Building a row from a file</source>
        <translation>Creación de una fila desde un archivo</translation>
    </message>
    <message>
        <source>one record of a file is too large</source>
        <translation>un registro de un archivo es demasiado grande</translation>
    </message>
    <message>
        <source>Sorting rows</source>
        <translation>Ordenamiento de filas</translation>
    </message>
    <message>
        <source>Keeping the first rows of a sort</source>
        <translation>Retención de las primeras filas ordenadas</translation>
    </message>
    <message>
        <source>a sort with a large limit cannot spill</source>
        <translation>un ordenamiento con un limit grande no admite spill</translation>
    </message>
    <message>
        <source>Let a sort with a large limit spill</source>
        <translation>Permitir el spill al ordenar con un limit grande</translation>
    </message>
    <message>
        <source>For a DataFrame whose limit is at or above this threshold, Spark sorts all rows and can spill them.</source>
        <translation>Si el limit de un DataFrame alcanza o supera este umbral, Spark ordena todas las filas y puede hacer spill de ellas.</translation>
    </message>
    <message>
        <source>Sorting records for a shuffle</source>
        <translation>Ordenamiento de registros para un shuffle</translation>
    </message>
    <message>
        <source>Opening a file for each partition</source>
        <translation>Apertura de un archivo por partición</translation>
    </message>
    <message>
        <source>each task keeps a stream open for every shuffle partition</source>
        <translation>cada tarea mantiene un flujo abierto por partición de shuffle</translation>
    </message>
    <message>
        <source>Write each shuffle through one sorted file</source>
        <translation>Escribir cada shuffle en un solo archivo ordenado</translation>
    </message>
    <message>
        <source>Up to spark.shuffle.sort.bypassMergeThreshold partitions (200 by default), a task opens a buffered stream for each. At 0 it sorts instead, and can spill.</source>
        <translation>Hasta spark.shuffle.sort.bypassMergeThreshold particiones (200 por defecto), una tarea abre un flujo con búfer para cada una. Con 0, en cambio, ordena y puede hacer spill.</translation>
    </message>
    <message>
        <source>Aggregating in a hash table</source>
        <translation>Agregación en una tabla hash</translation>
    </message>
    <message>
        <source>Aggregating objects</source>
        <translation>Agregación de objetos</translation>
    </message>
    <message>
        <source>Grouping values by key</source>
        <translation>Agrupación de valores por clave</translation>
    </message>
    <message>
        <source>all of a key&apos;s values are held at once</source>
        <translation>todos los valores de una clave se retienen a la vez</translation>
    </message>
    <message>
        <source>Combining values by key</source>
        <translation>Combinación de valores por clave</translation>
    </message>
    <message>
        <source>Hashing one side of a join</source>
        <translation>Hash de un lado de un join</translation>
    </message>
    <message>
        <source>Matching rows in a sort-merge join</source>
        <translation>Cruce de filas en un sort-merge join</translation>
    </message>
    <message>
        <source>Matching rows in a full outer join</source>
        <translation>Cruce de filas en un full outer join</translation>
    </message>
    <message>
        <source>Pairing every row with every other</source>
        <translation>Cruce de cada fila con todas las demás</translation>
    </message>
    <message>
        <source>a join pairs every row with every other</source>
        <translation>un join empareja cada fila con todas las demás</translation>
    </message>
    <message>
        <source>Computing a window</source>
        <translation>Cálculo de una ventana</translation>
    </message>
    <message>
        <source>Exploding rows</source>
        <translation>Explode de filas</translation>
    </message>
    <message>
        <source>one row becomes very many</source>
        <translation>una fila se convierte en muchísimas</translation>
    </message>
    <message>
        <source>Fetching shuffle blocks</source>
        <translation>Fetch de bloques de shuffle</translation>
    </message>
    <message>
        <source>Serving shuffle blocks</source>
        <translation>Entrega de bloques de shuffle</translation>
    </message>
    <message>
        <source>Caching a partition</source>
        <translation>Guardado de una partición en caché</translation>
    </message>
    <message>
        <source>a partition is being cached in memory</source>
        <translation>se está guardando una partición en la caché en memoria</translation>
    </message>
    <message>
        <source>Building a broadcast</source>
        <translation>Creación de un broadcast</translation>
    </message>
    <message>
        <source>a broadcast is too large</source>
        <translation>un broadcast es demasiado grande</translation>
    </message>
    <message>
        <source>Reading a broadcast</source>
        <translation>Lectura de un broadcast</translation>
    </message>
    <message>
        <source>Distributing the driver&apos;s own data</source>
        <translation>Distribución de los datos del propio driver</translation>
    </message>
    <message>
        <source>data passes through the driver on its way to the tasks</source>
        <translation>los datos pasan por el driver de camino a las tareas</translation>
    </message>
    <message>
        <source>Save the data as files and load it with spark.read</source>
        <translation>Guardar los datos en archivos y cargarlos con spark.read</translation>
    </message>
    <message>
        <source>parallelize and createDataFrame keep local data on the driver and copy it into the tasks. Executors read files directly.</source>
        <translation>parallelize y createDataFrame guardan los datos locales en el driver y los copian en las tareas. Los executors leen los archivos directamente.</translation>
    </message>
    <message>
        <source>Planning a query</source>
        <translation>Planificación de una consulta</translation>
    </message>
    <message>
        <source>the query&apos;s plan is too large</source>
        <translation>el plan de la consulta es demasiado grande</translation>
    </message>
    <message>
        <source>Writing a plan as text</source>
        <translation>Escritura de un plan como texto</translation>
    </message>
    <message>
        <source>the text of the query&apos;s plan is too long</source>
        <translation>el texto del plan de la consulta es demasiado largo</translation>
    </message>
    <message>
        <source>Limit the length of a plan&apos;s text</source>
        <translation>Limitar la longitud del texto de un plan</translation>
    </message>
    <message>
        <source>Spark prints each plan for its UI and event log, by default up to 2 GiB. spark.sql.maxPlanStringLength cuts the text; the query stays the same.</source>
        <translation>Spark imprime cada plan para su UI y su log de eventos, por defecto hasta 2 GiB. spark.sql.maxPlanStringLength recorta el texto; la consulta no cambia.</translation>
    </message>
    <message>
        <source>Print only the physical plan</source>
        <translation>Imprimir solo el plan físico</translation>
    </message>
    <message>
        <source>With spark.sql.ui.explainMode=simple, the UI and the event log get the shortest form of each plan.</source>
        <translation>Con spark.sql.ui.explainMode=simple, la UI y el log de eventos reciben la forma más corta de cada plan.</translation>
    </message>
    <message>
        <source>Cut the plan short with checkpoint()</source>
        <translation>Acortar el plan con checkpoint()</translation>
    </message>
    <message>
        <source>checkpoint() saves the rows and returns a DataFrame with a new, short plan; cache() keeps the old one. Call setCheckpointDir first.</source>
        <translation>checkpoint() guarda las filas y devuelve un DataFrame con un plan nuevo y corto; cache() conserva el anterior. Llama antes a setCheckpointDir.</translation>
    </message>
    <message>
        <source>Generating and compiling code</source>
        <translation>Generación y compilación de código</translation>
    </message>
    <message>
        <source>the code generated for the query is too large</source>
        <translation>el código generado para la consulta es demasiado grande</translation>
    </message>
    <message>
        <source>Compile each operator on its own</source>
        <translation>Compilar cada operador por separado</translation>
    </message>
    <message>
        <source>With spark.sql.codegen.wholeStage=false, Spark generates several small classes in place of one for the stage. The query may run slower.</source>
        <translation>Con spark.sql.codegen.wholeStage=false, Spark genera varias clases pequeñas en lugar de una para la etapa. La consulta puede ir más lenta.</translation>
    </message>
    <message>
        <source>Listing files and partitions</source>
        <translation>Listado de archivos y particiones</translation>
    </message>
    <message>
        <source>there are too many files or partitions to list</source>
        <translation>hay demasiados archivos o particiones que listar</translation>
    </message>
    <message>
        <source>Load only the directories that you need</source>
        <translation>Cargar solo los directorios necesarios</translation>
    </message>
    <message>
        <source>Spark lists every file under a path before any filter applies. Pass the partitions&apos; own paths, and set the basePath option to keep their columns.</source>
        <translation>Spark lista todos los archivos de una ruta antes de aplicar ningún filtro. Pasa las rutas de las propias particiones y define la opción basePath para conservar sus columnas.</translation>
    </message>
    <message>
        <source>The files that are left out must be read by another run.</source>
        <translation>Los archivos que quedan fuera deben leerse en otra ejecución.</translation>
    </message>
    <message>
        <source>Merge small files into fewer, larger ones</source>
        <translation>Fusionar los archivos pequeños en otros más grandes</translation>
    </message>
    <message>
        <source>The driver keeps an entry for each file, however small it is.</source>
        <translation>El driver guarda una entrada por archivo, por pequeño que sea.</translation>
    </message>
    <message>
        <source>Creating a stage&apos;s tasks</source>
        <translation>Creación de las tareas de una etapa</translation>
    </message>
    <message>
        <source>a stage has too many tasks, or too long a lineage</source>
        <translation>una etapa tiene demasiadas tareas o un linaje demasiado largo</translation>
    </message>
    <message>
        <source>Tracking shuffle outputs</source>
        <translation>Seguimiento de las salidas de shuffle</translation>
    </message>
    <message>
        <source>a shuffle has too many map tasks and partitions</source>
        <translation>un shuffle tiene demasiadas tareas map y particiones</translation>
    </message>
    <message>
        <source>Serializing a function</source>
        <translation>Serialización de una función</translation>
    </message>
    <message>
        <source>a function carries a large object with it</source>
        <translation>una función arrastra un objeto grande</translation>
    </message>
    <message>
        <source>Load the large object inside mapPartitions</source>
        <translation>Cargar el objeto grande dentro de mapPartitions</translation>
    </message>
    <message>
        <source>Whatever a function refers to is serialized with it on the driver. In Scala, using one field brings the whole enclosing object.</source>
        <translation>Todo aquello a lo que se refiere una función se serializa con ella en el driver. En Scala, usar un campo arrastra todo el objeto que lo contiene.</translation>
    </message>
    <message>
        <source>Pass the large object with sparkContext.broadcast</source>
        <translation>Pasar el objeto grande con sparkContext.broadcast</translation>
    </message>
    <message>
        <source>The function then carries only a handle, and the object is serialized once.</source>
        <translation>Así la función solo lleva una referencia, y el objeto se serializa una vez.</translation>
    </message>
    <message>
        <source>Merging accumulators</source>
        <translation>Fusión de acumuladores</translation>
    </message>
    <message>
        <source>accumulators keep what every task adds to them</source>
        <translation>los acumuladores guardan lo que les añade cada tarea</translation>
    </message>
    <message>
        <source>Keep counts in accumulators, and write rows to files</source>
        <translation>Guardar conteos en acumuladores y escribir las filas en archivos</translation>
    </message>
    <message>
        <source>A collection accumulator keeps on the driver every value that any task adds.</source>
        <translation>Un acumulador de colección guarda en el driver todos los valores que añade cualquier tarea.</translation>
    </message>
    <message>
        <source>Run fewer, larger tasks</source>
        <translation>Ejecutar menos tareas y más grandes</translation>
    </message>
    <message>
        <source>Each task sends the driver its own copy of every accumulator and metric.</source>
        <translation>Cada tarea envía al driver su propia copia de cada acumulador y métrica.</translation>
    </message>
    <message>
        <source>Keeping history for the Spark UI</source>
        <translation>Historial para la UI de Spark</translation>
    </message>
    <message>
        <source>the Spark UI keeps too many past tasks and queries</source>
        <translation>la UI de Spark guarda demasiadas tareas y consultas pasadas</translation>
    </message>
    <message>
        <source>Keep less history in the Spark UI</source>
        <translation>Guardar menos historial en la UI de Spark</translation>
    </message>
    <message>
        <source>By default the driver keeps 1,000 jobs, stages and queries, and 100,000 tasks a stage, even with the UI off. The event log stays complete.</source>
        <translation>Por defecto, el driver guarda 1000 jobs, etapas y consultas, y 100 000 tareas por etapa, incluso con la UI desactivada. El log de eventos sigue completo.</translation>
    </message>
    <message>
        <source>Keeping a stream&apos;s state in the heap</source>
        <translation>Estado de un stream en el heap</translation>
    </message>
    <message>
        <source>a stream&apos;s state keeps growing</source>
        <translation>el estado de un stream no deja de crecer</translation>
    </message>
    <message>
        <source>Keeping a stream&apos;s state in RocksDB</source>
        <translation>Estado de un stream en RocksDB</translation>
    </message>
    <message>
        <source>Joining two streams</source>
        <translation>Join de dos streams</translation>
    </message>
    <message>
        <source>Keeping a stream&apos;s output in memory</source>
        <translation>Salida de un stream en memoria</translation>
    </message>
    <message>
        <source>the memory sink keeps every row of the stream</source>
        <translation>el sink memory guarda todas las filas del stream</translation>
    </message>
    <message>
        <source>Write the stream to files or a table</source>
        <translation>Escribir el stream en archivos o en una tabla</translation>
    </message>
    <message>
        <source>format(&quot;memory&quot;) keeps the whole output on the driver. It is meant for debugging.</source>
        <translation>format(&quot;memory&quot;) guarda toda la salida en el driver. Está pensado para depurar.</translation>
    </message>
    <message>
        <source>Compacting a stream&apos;s list of files</source>
        <translation>Compactación de la lista de archivos de un stream</translation>
    </message>
    <message>
        <source>the stream&apos;s log lists every file that it ever handled</source>
        <translation>el log del stream lista todos los archivos que ha procesado</translation>
    </message>
    <message>
        <source>Set the file sink&apos;s retention option</source>
        <translation>Definir la opción retention del sink de archivos</translation>
    </message>
    <message>
        <source>With a value such as 7d, older output files leave the _spark_metadata log at the next compaction. It does not shorten a file source&apos;s log.</source>
        <translation>Con un valor como 7d, los archivos de salida más antiguos salen del log _spark_metadata en la siguiente compactación. No acorta el log de una fuente de archivos.</translation>
    </message>
    <message>
        <source>Queries that read the output directory no longer see the older files.</source>
        <translation>Las consultas que leen el directorio de salida dejan de ver los archivos más antiguos.</translation>
    </message>
    <message>
        <source>Read and write fewer, larger files</source>
        <translation>Leer y escribir menos archivos y más grandes</translation>
    </message>
    <message>
        <source>The log gains an entry for each file. A longer trigger interval and fewer output partitions slow its growth.</source>
        <translation>El log suma una entrada por archivo. Un intervalo de trigger más largo y menos particiones de salida frenan su crecimiento.</translation>
    </message>
    <message>
        <source>Passing an Arrow batch to Python</source>
        <translation>Paso de un lote de Arrow a Python</translation>
    </message>
    <message>
        <source>Passing rows to Python</source>
        <translation>Paso de filas a Python</translation>
    </message>
    <message>
        <source>Serializing data in Python</source>
        <translation>Serialización de datos en Python</translation>
    </message>
    <message>
        <source>Passing a whole group to Python</source>
        <translation>Paso de un grupo entero a Python</translation>
    </message>
    <message>
        <source>each group goes to Python whole</source>
        <translation>cada grupo va entero a Python</translation>
    </message>
    <message>
        <source>Running a command</source>
        <translation>Ejecución de un comando</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Tu código</translation>
    </message>
    <message>
        <source>Parsing JSON into objects</source>
        <translation>Convertir JSON en objetos</translation>
    </message>
    <message>
        <source>Packing a task&apos;s rows for the driver</source>
        <translation>Empaquetar las filas de una tarea para el driver</translation>
    </message>
    <message>
        <source>a task packs all its rows into one result</source>
        <translation>una tarea empaqueta todas sus filas en un solo resultado</translation>
    </message>
    <message>
        <source>Serializing the bounds of a sort</source>
        <translation>Serializar los límites de una ordenación</translation>
    </message>
    <message>
        <source>each task carries one sort key for every partition</source>
        <translation>cada tarea lleva una clave de ordenación por partición</translation>
    </message>
    <message>
        <source>Running the JVM&apos;s hook for running out</source>
        <translation>Ejecutar el hook de la JVM por falta de memoria</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>How near a process came to its limit. Tight: a quarter more would not fit. Roomy: half the heap would do.</source>
        <translation>Cuánto se acercó un proceso a su límite. Justo: no cabría un cuarto más. Holgado: bastaría la mitad del heap.</translation>
    </message>
    <message>
        <source>Enough heap</source>
        <translation>Heap suficiente</translation>
    </message>
    <message>
        <source>The smallest heap that the unchanged job can be trusted with, on what these logs show. It includes room to spare.</source>
        <translation>El menor heap con el que se puede confiar en el job sin cambiarlo, según lo que muestran estos logs. Incluye un margen.</translation>
    </message>
    <message>
        <source>GiB-hours</source>
        <translation>GiB-hora</translation>
    </message>
    <message>
        <source>The size of each container times how long it was held. Clusters are paid for, and shared out, in this unit.</source>
        <translation>El tamaño de cada contenedor por el tiempo que estuvo ocupado. Los clústeres se pagan y se reparten en esta unidad.</translation>
    </message>
    <message>
        <source>A stage&apos;s margin</source>
        <translation>Margen de una etapa</translation>
    </message>
    <message>
        <source>The share of the heap that stayed free, by the ledger or by the highest sample. Samples include garbage, so a small margin alone is no alarm.</source>
        <translation>La parte del heap que quedó libre, según el desglose o la muestra más alta. Las muestras incluyen basura, así que un margen pequeño no es alarmante por sí solo.</translation>
    </message>
    <message>
        <source>Spill (disk)</source>
        <translation>Spill (disco)</translation>
    </message>
    <message>
        <source>What the spilled rows took on disk, serialised and compressed. The same rows were several times larger in memory.</source>
        <translation>Lo que ocuparon en disco las filas volcadas, serializadas y comprimidas. En memoria, esas filas ocupaban varias veces más.</translation>
    </message>
    <message>
        <source>Sending tasks to executors</source>
        <translation>Envío de tareas a los executors</translation>
    </message>
    <message>
        <source>each task carries a large piece of data with it</source>
        <translation>cada tarea lleva consigo un gran bloque de datos</translation>
    </message>
    <message>
        <source>Read the data from files instead of calling parallelize</source>
        <translation>Leer los datos de archivos en vez de llamar a parallelize</translation>
    </message>
    <message>
        <source>A parallelized collection travels inside its tasks, so the driver holds it again for each task that it serialises.</source>
        <translation>Una colección paralelizada viaja dentro de sus tareas, así que el driver vuelve a guardarla por cada tarea que serializa.</translation>
    </message>
    <message>
        <source>Add up what had to fit. Each of the 50,000 rows holds 400 hashes of 32 bytes. How many MiB is that?</source>
        <translation>Suma lo que tenía que caber. Cada una de las 50 000 filas contiene 400 hashes de 32 bytes. ¿Cuántos MiB son?</translation>
    </message>
    <message>
        <source>A MiB is about a million bytes. Then compare with the driver&apos;s heap in Container memory.</source>
        <translation>Un MiB es más o menos un millón de bytes. Luego compara con el heap del driver en Memoria del contenedor.</translation>
    </message>
    <message>
        <source>About 610 MiB, against a heap of 512 MiB. The results were only 6 MiB on the wire, so compressed sizes say little.</source>
        <translation>Unos 610 MiB, frente a un heap de 512 MiB. Los resultados solo ocupaban 6 MiB en la red, así que los tamaños comprimidos dicen poco.</translation>
    </message>
    <message>
        <source>Write the file from the executors</source>
        <translation>Escribir el archivo desde los executors</translation>
    </message>
    <message>
        <source>The list keeps every row, now in the driver&apos;s Python process. That passed only because nothing limited that process here; a container would.</source>
        <translation>La lista guarda todas las filas, ahora en el proceso de Python del driver. Solo funcionó porque aquí nada limitaba ese proceso; un contenedor sí lo haría.</translation>
    </message>
    <message>
        <source>How many MiB would all the tasks of the last stage have sent together?</source>
        <translation>¿Cuántos MiB habrían enviado en total todas las tareas de la última etapa?</translation>
    </message>
    <message>
        <source>Switch the histogram to the result size, and multiply the median by the stage&apos;s number of tasks.</source>
        <translation>Cambia el histograma al tamaño del resultado y multiplica la mediana por el número de tareas de la etapa.</translation>
    </message>
    <message>
        <source>24 tasks of about 4 MiB each make 97 MiB. The figure in the error is only where Spark stopped counting.</source>
        <translation>24 tareas de unos 4 MiB cada una suman 97 MiB. La cifra del error solo indica dónde dejó de contar Spark.</translation>
    </message>
    <message>
        <source>Add up on the executors, and collect the 12 totals</source>
        <translation>Sumar en los executors y hacer collect de los 12 totales</translation>
    </message>
    <message>
        <source>That removes the guard and adds no memory. It passes today, but as the tickets grow, a clear message turns into a crashed driver.</source>
        <translation>Eso quita la protección y no añade memoria. Hoy funciona, pero cuando haya más tickets, un mensaje claro se convertirá en un driver caído.</translation>
    </message>
    <message>
        <source>Task 29 read far more than any other. Its 2,861 records look ordinary, because the previous stage had already packed the orders into lists.</source>
        <translation>La tarea 29 leyó mucho más que cualquier otra. Sus 2861 registros parecen normales porque la etapa anterior ya había agrupado los pedidos en listas.</translation>
    </message>
    <message>
        <source>How many times the median did that task read?</source>
        <translation>¿Cuántas veces la mediana leyó esa tarea?</translation>
    </message>
    <message>
        <source>Divide its input by the median of stage 2. A MiB is 1,024 KiB.</source>
        <translation>Divide su entrada entre la mediana de la etapa 2. Un MiB son 1024 KiB.</translation>
    </message>
    <message>
        <source>35 MiB over 491 KiB is about 73. Ten times the median is already worth a look.</source>
        <translation>35 MiB entre 491 KiB da unos 73. Diez veces la mediana ya merece un vistazo.</translation>
    </message>
    <message>
        <source>Leave out the placeholder customer</source>
        <translation>Excluir el cliente de relleno</translation>
    </message>
    <message>
        <source>Here, 128 partitions with lower skew thresholds still failed. One key stays in one partition, and AQE does not split an aggregate.</source>
        <translation>Aquí, con 128 particiones y umbrales de skew más bajos, siguió fallando. Una clave se queda en una partición, y AQE no divide una agregación.</translation>
    </message>
    <message>
        <source>Look at the start of stage 2 on the Stage timeline, or open the Failure tab.</source>
        <translation>Mira el inicio de la etapa 2 en la Cronología de etapas, o abre la pestaña Fallo.</translation>
    </message>
    <message>
        <source>How many MiB of invoices does each task of the join have to read?</source>
        <translation>¿Cuántos MiB de facturas tiene que leer cada tarea del join?</translation>
    </message>
    <message>
        <source>In the Stages tab, take what stage 0 wrote, and divide it by the tasks of stage 2.</source>
        <translation>En la pestaña Etapas, toma lo que escribió la etapa 0 y divídelo entre las tareas de la etapa 2.</translation>
    </message>
    <message>
        <source>84.9 MiB over 4 tasks is 21 MiB each. That is compressed: as rows it is several times more.</source>
        <translation>84,9 MiB entre 4 tareas son 21 MiB para cada una. Eso es comprimido: como filas ocupa varias veces más.</translation>
    </message>
    <message>
        <source>Use 32 shuffle partitions</source>
        <translation>Usar 32 particiones de shuffle</translation>
    </message>
    <message>
        <source>Here, AQE merged the 32 partitions back into 3, and the join failed again. AQE judges by compressed size; its advisory size would have to come down too.</source>
        <translation>Aquí, AQE volvió a fusionar las 32 particiones en 3, y el join falló de nuevo. AQE decide por el tamaño comprimido; habría que bajar también su tamaño recomendado.</translation>
    </message>
    <message>
        <source>Add up Java and Python. How many MiB were resident in the first executor that died?</source>
        <translation>Suma Java y Python. ¿Cuántos MiB residentes tenía el primer executor que murió?</translation>
    </message>
    <message>
        <source>Choose that executor in the Memory tab, and read the peak of its resident memory.</source>
        <translation>Elige ese executor en la pestaña Memoria y lee el pico de su memoria residente.</translation>
    </message>
    <message>
        <source>962 MiB at the last sample, and rising toward the container&apos;s 1 GiB. The heap never held more than 199 MiB.</source>
        <translation>962 MiB en la última muestra, y subiendo hacia el límite de 1 GiB del contenedor. El heap nunca pasó de 199 MiB.</translation>
    </message>
    <message>
        <source>Raise the overhead on spark-submit</source>
        <translation>Subir el overhead en spark-submit</translation>
    </message>
    <message>
        <source>How many MiB of text does the product table hold once it is unpacked?</source>
        <translation>¿Cuántos MiB de texto contiene la tabla de productos una vez descomprimida?</translation>
    </message>
    <message>
        <source>The Plan tab gives its rows. Line 11 of the job repeats a hash of 32 bytes for each.</source>
        <translation>La pestaña Plan da sus filas. La línea 11 del job repite un hash de 32 bytes en cada una.</translation>
    </message>
    <message>
        <source>200,000 rows of 1,600 bytes are 305 MiB: 200 times the size on disk.</source>
        <translation>200 000 filas de 1600 bytes son 305 MiB: 200 veces el tamaño en disco.</translation>
    </message>
    <message>
        <source>Turn automatic broadcasts off</source>
        <translation>Desactivar los broadcasts automáticos</translation>
    </message>
    <message>
        <source>Here, with a 3g executor it failed in the same way. The driver runs out before any executor sees the table.</source>
        <translation>Aquí, con un executor de 3g, falló igual. El driver se queda sin memoria antes de que ningún executor vea la tabla.</translation>
    </message>
    <message>
        <source>What share of the executor&apos;s heap was already taken when stage 2 began?</source>
        <translation>¿Qué porcentaje del heap del executor ya estaba ocupado al empezar la etapa 2?</translation>
    </message>
    <message>
        <source>Take the size in the Cache tab, and divide it by the heap in Container memory.</source>
        <translation>Toma el tamaño de la pestaña Caché y divídelo entre el heap que aparece en Memoria del contenedor.</translation>
    </message>
    <message>
        <source>412 of 768 MiB, or 54%. The tasks had to make do with the rest.</source>
        <translation>412 de 768 MiB, es decir, el 54%. Las tareas tuvieron que arreglárselas con el resto.</translation>
    </message>
    <message>
        <source>Persist with DISK_ONLY</source>
        <translation>Persistir con DISK_ONLY</translation>
    </message>
    <message>
        <source>Here, at 0.1 it still failed. The setting only lets execution memory evict more blocks, and these lists never ask for execution memory.</source>
        <translation>Aquí, con 0.1, siguió fallando. El ajuste solo permite que la memoria de ejecución desaloje más bloques, y estas listas nunca piden memoria de ejecución.</translation>
    </message>
    <message>
        <source>The cache and the lists both live in the heap. Overhead lies outside it, and gives neither more room.</source>
        <translation>Tanto la caché como las listas residen en el heap. El overhead está fuera, y no da más espacio a ninguna.</translation>
    </message>
    <message>
        <source>How many MiB of heap does that leave for each task?</source>
        <translation>¿Cuántos MiB de heap deja eso a cada tarea?</translation>
    </message>
    <message>
        <source>Divide the heap by the tasks that run side by side on the Stage timeline.</source>
        <translation>Divide el heap entre las tareas que se ejecutan a la vez en la Cronología de etapas.</translation>
    </message>
    <message>
        <source>512 MiB over 8 tasks is 64 MiB each, before Spark takes its own part.</source>
        <translation>512 MiB entre 8 tareas son 64 MiB para cada una, antes de que Spark tome su parte.</translation>
    </message>
    <message>
        <source>Give the executor 2 cores</source>
        <translation>Dar 2 núcleos al executor</translation>
    </message>
    <message>
        <source>Here, 200 partitions with 1g of overhead still failed. The job has no shuffle, and overhead adds nothing to the heap.</source>
        <translation>Aquí, con 200 particiones y 1g de overhead, siguió fallando. El job no tiene shuffle, y el overhead no añade nada al heap.</translation>
    </message>
    <message>
        <source>Open the Failure tab, or find the first ERROR line in the Log tab.</source>
        <translation>Abre la pestaña Fallo, o busca la primera línea ERROR en la pestaña Log.</translation>
    </message>
    <message>
        <source>Which line of the job threw the error?</source>
        <translation>¿Qué línea del job lanzó el error?</translation>
    </message>
    <message>
        <source>Open the first failure in the Failure tab, and find the job&apos;s own frame.</source>
        <translation>Abre el primer fallo en la pestaña Fallo y busca el frame del propio job.</translation>
    </message>
    <message>
        <source>Line 9 turns the first two characters of a postcode into a number, and one postcode starts with letters.</source>
        <translation>La línea 9 convierte en número los dos primeros caracteres de un código postal, y hay uno que empieza por letras.</translation>
    </message>
    <message>
        <source>Task 33 died before it could report. Headroom infers its input from what the other tasks left unread.</source>
        <translation>La tarea 33 murió antes de poder informar. Headroom infiere su entrada de lo que las demás tareas dejaron sin leer.</translation>
    </message>
    <message>
        <source>How many MiB were left for the task that died?</source>
        <translation>¿Cuántos MiB quedaban para la tarea que murió?</translation>
    </message>
    <message>
        <source>In the Stages tab, subtract what stage 4 read from what the stages before it wrote.</source>
        <translation>En la pestaña Etapas, resta lo que leyó la etapa 4 de lo que escribieron las etapas anteriores.</translation>
    </message>
    <message>
        <source>50.1 MiB were written and 10.1 MiB were read. What is missing went to the one task that never reported.</source>
        <translation>Se escribieron 50,1 MiB y se leyeron 10,1 MiB. Lo que falta fue a la única tarea que nunca informó.</translation>
    </message>
    <message>
        <source>Lower AQE&apos;s skew threshold and advisory size</source>
        <translation>Bajar el umbral de skew y el tamaño recomendado de AQE</translation>
    </message>
    <message>
        <source>Rows match only when their salts happen to agree, so most of the output silently vanished. Salt one side and copy the other.</source>
        <translation>Las filas solo casan si sus salts coinciden por azar, así que casi toda la salida desapareció sin aviso. Aplica el salt a un lado y replica el otro.</translation>
    </message>
    <message>
        <source>Four small files</source>
        <translation>Cuatro archivos pequeños</translation>
    </message>
    <message>
        <source>A reader&apos;s batch</source>
        <translation>El lote de un lector</translation>
    </message>
    <message>
        <source>A job reads four Parquet files of about 100 KiB each, and keeps three short columns. Three files are read without trouble. The fourth brings down two executors.</source>
        <translation>Un job lee cuatro archivos Parquet de unos 100 KiB cada uno y conserva tres columnas cortas. Tres archivos se leen sin problema. El cuarto tumba dos executors.</translation>
    </message>
    <message>
        <source>Find the earliest red task on the Stage timeline.</source>
        <translation>Busca la primera tarea roja en la Cronología de etapas.</translation>
    </message>
    <message>
        <source>One task of stage 1 failed first, and its retry failed in the same place.</source>
        <translation>Primero falló una tarea de la etapa 1, y su reintento falló en el mismo punto.</translation>
    </message>
    <message>
        <source>In the Failure tab, read the root exception below its wrappers.</source>
        <translation>En la pestaña Fallo, lee la excepción raíz, debajo de las que la envuelven.</translation>
    </message>
    <message>
        <source>The wrapper speaks of a reader, but its cause is “Java heap space” in an executor.</source>
        <translation>La excepción envolvente habla de un lector, pero su causa es “Java heap space” en un executor.</translation>
    </message>
    <message>
        <source>How many MiB did the reader ask for at once?</source>
        <translation>¿Cuántos MiB pidió el lector de una vez?</translation>
    </message>
    <message>
        <source>The first wrapper in the Failure tab gives it in bytes.</source>
        <translation>La primera excepción envolvente de la pestaña Fallo lo indica en bytes.</translation>
    </message>
    <message>
        <source>225 MiB in one piece, for one column, from a file of about 100 KiB.</source>
        <translation>225 MiB de una pieza, para una columna, de un archivo de unos 100 KiB.</translation>
    </message>
    <message>
        <source>The failed task read no more bytes than the others. See what its frames were doing, then read lines 10 to 12 of the job.</source>
        <translation>La tarea fallida no leyó más bytes que las demás. Mira qué hacían sus frames y luego lee las líneas 10 a 12 del job.</translation>
    </message>
    <message>
        <source>The reader unpacks 4,096 rows at a time, however long they are. The contracts in one file are about 100 kB each.</source>
        <translation>El lector descomprime 4096 filas cada vez, por largas que sean. Los contratos de uno de los archivos ocupan unos 100 kB cada uno.</translation>
    </message>
    <message>
        <source>What decides how many rows the reader holds at once?</source>
        <translation>¿Qué decide cuántas filas retiene el lector a la vez?</translation>
    </message>
    <message>
        <source>The batch is what does not fit, and its number of rows is a setting. The output stays the same.</source>
        <translation>Lo que no cabe es el lote, y su número de filas es un ajuste. La salida no cambia.</translation>
    </message>
    <message>
        <source>Read 128 rows at a time</source>
        <translation>Leer 128 filas cada vez</translation>
    </message>
    <message>
        <source>Cut the input into smaller partitions</source>
        <translation>Dividir la entrada en particiones más pequeñas</translation>
    </message>
    <message>
        <source>A row group cannot be split, and a batch is as large in a small partition as in a large one.</source>
        <translation>Un row group no se puede dividir, y un lote es igual de grande en una partición pequeña que en una grande.</translation>
    </message>
    <message>
        <source>Double the heap</source>
        <translation>Duplicar el heap</translation>
    </message>
    <message>
        <source>The buffer doubles as it fills, and the old and the new one are held together. Twice the heap was still too little.</source>
        <translation>El búfer se duplica al llenarse, y el viejo y el nuevo se retienen a la vez. El doble de heap siguió sin bastar.</translation>
    </message>
    <message>
        <source>spark.sql.parquet.columnarReaderBatchSize went from 4,096 to 128.</source>
        <translation>spark.sql.parquet.columnarReaderBatchSize pasó de 4096 a 128.</translation>
    </message>
    <message>
        <source>A file&apos;s size says little about the memory that it takes to read. When a scan runs out, look at the length of its rows.</source>
        <translation>El tamaño de un archivo dice poco de la memoria necesaria para leerlo. Si una lectura agota la memoria, mira la longitud de sus filas.</translation>
    </message>
    <message>
        <source>The stream that never forgets</source>
        <translation>El stream que nunca olvida</translation>
    </message>
    <message>
        <source>Streaming state</source>
        <translation>Estado de streaming</translation>
    </message>
    <message>
        <source>A stream delivers each payment once. Every batch has the same number of rows, and the first six pass. The seventh loses its executor.</source>
        <translation>Un stream entrega cada pago una sola vez. Todos los lotes tienen el mismo número de filas, y los seis primeros pasan. El séptimo pierde su executor.</translation>
    </message>
    <message>
        <source>Find the exit code in the Executors tab. Its tooltip explains it.</source>
        <translation>Busca el código de salida en la pestaña Executors. Su tooltip lo explica.</translation>
    </message>
    <message>
        <source>Exit code 52 is an OutOfMemoryError in the executor&apos;s JVM.</source>
        <translation>El código de salida 52 es un OutOfMemoryError en la JVM del executor.</translation>
    </message>
    <message>
        <source>How many rows does the stream keep after its last finished batch?</source>
        <translation>¿Cuántas filas guarda el stream tras su último lote terminado?</translation>
    </message>
    <message>
        <source>Open the Stream tab, and compare the input rows with the state rows.</source>
        <translation>Abre la pestaña Stream y compara las filas de entrada con las filas de estado.</translation>
    </message>
    <message>
        <source>72,000: all six batches of 12,000. No row was ever removed.</source>
        <translation>72 000: los seis lotes de 12 000. Nunca se eliminó ninguna fila.</translation>
    </message>
    <message>
        <source>If it ran for 100 batches, how many MiB would the state take?</source>
        <translation>Si llegara a 100 lotes, ¿cuántos MiB ocuparía el estado?</translation>
    </message>
    <message>
        <source>Work out the size of one batch&apos;s state from the last row of the Stream tab.</source>
        <translation>Calcula el tamaño del estado de un lote a partir de la última fila de la pestaña Stream.</translation>
    </message>
    <message>
        <source>368 MiB after six batches is 61 MiB for each, and about 6,100 MiB after 100. No heap is large enough for long.</source>
        <translation>368 MiB tras seis lotes son 61 MiB por lote, y unos 6100 MiB tras 100. Ningún heap basta por mucho tiempo.</translation>
    </message>
    <message>
        <source>Look at the watermark in the Stream tab, and at line 11 of the job.</source>
        <translation>Mira el watermark en la pestaña Stream, y la línea 11 del job.</translation>
    </message>
    <message>
        <source>dropDuplicates without a watermark must remember every key for ever, and the default state store keeps them in the heap.</source>
        <translation>Sin watermark, dropDuplicates debe recordar todas las claves para siempre, y el almacén de estado por defecto las guarda en el heap.</translation>
    </message>
    <message>
        <source>Which change keeps it running without dropping any payment?</source>
        <translation>¿Qué cambio lo mantiene en marcha sin descartar ningún pago?</translation>
    </message>
    <message>
        <source>The state must stay. Does it have to stay in the heap?</source>
        <translation>El estado debe conservarse. ¿Tiene que ser en el heap?</translation>
    </message>
    <message>
        <source>RocksDB keeps the state on disk. It needs a new checkpoint, and the state still grows: only a watermark ends that.</source>
        <translation>RocksDB guarda el estado en disco. Necesita un checkpoint nuevo, y el estado sigue creciendo: eso solo lo frena un watermark.</translation>
    </message>
    <message>
        <source>Keep the state in RocksDB</source>
        <translation>Guardar el estado en RocksDB</translation>
    </message>
    <message>
        <source>Use 8 shuffle partitions instead of 2</source>
        <translation>Usar 8 particiones de shuffle en vez de 2</translation>
    </message>
    <message>
        <source>One executor keeps the state of all its partitions, however it is divided.</source>
        <translation>Un executor guarda el estado de todas sus particiones, se divida como se divida.</translation>
    </message>
    <message>
        <source>The default state store lives in the heap. Overhead gives it no room.</source>
        <translation>El almacén de estado por defecto reside en el heap. El overhead no le da espacio.</translation>
    </message>
    <message>
        <source>The state store was changed to RocksDB, with a new checkpoint.</source>
        <translation>El almacén de estado se cambió a RocksDB, con un checkpoint nuevo.</translation>
    </message>
    <message>
        <source>When equal batches pass and then fail, look for what is kept between them. Removed rows should keep pace with the input.</source>
        <translation>Si lotes iguales pasan y luego fallan, busca qué se conserva entre ellos. Las filas eliminadas deberían seguir el ritmo de la entrada.</translation>
    </message>
    <message>
        <source>The rising floor</source>
        <translation>El suelo que sube</translation>
    </message>
    <message>
        <source>A leak in the GC log</source>
        <translation>Una fuga en el log de GC</translation>
    </message>
    <message>
        <source>A stream prices shopping baskets, and has no state. It grows slower for half a minute and then stops. The job was started with -Xlog:gc, so its log shows every collection.</source>
        <translation>Un stream calcula el precio de cestas de la compra y no tiene estado. Se ralentiza durante medio minuto y luego se detiene. El job se inició con -Xlog:gc, así que su log muestra cada recolección.</translation>
    </message>
    <message>
        <source>Search the Log tab for OutOfMemoryError. Did any task fail?</source>
        <translation>Busca OutOfMemoryError en la pestaña Log. ¿Falló alguna tarea?</translation>
    </message>
    <message>
        <source>The error is in the driver&apos;s own log, and no task reported one.</source>
        <translation>El error está en el log del propio driver, y ninguna tarea informó de uno.</translation>
    </message>
    <message>
        <source>How many MiB were still in use after the driver&apos;s last collections?</source>
        <translation>¿Cuántos MiB seguían en uso tras las últimas recolecciones del driver?</translation>
    </message>
    <message>
        <source>Choose the driver in the Memory tab, and follow the line of what collections left.</source>
        <translation>Elige el driver en la pestaña Memoria y sigue la línea de lo que quedó tras cada recolección.</translation>
    </message>
    <message>
        <source>About 500 of 512 MiB. Peaks mean little, since they include garbage. A floor that keeps rising is memory that something holds on to.</source>
        <translation>Unos 500 de 512 MiB. Los picos dicen poco, porque incluyen basura. Un suelo que no deja de subir es memoria que algo retiene.</translation>
    </message>
    <message>
        <source>The floor rises by a step with each batch. What does line 14 of the job leave behind?</source>
        <translation>El suelo sube un escalón con cada lote. ¿Qué deja atrás la línea 14 del job?</translation>
    </message>
    <message>
        <source>Each batch caches a new price list and never releases it. A frame made from pandas keeps its rows in its plan, on the driver.</source>
        <translation>Cada lote guarda en caché una nueva lista de precios y nunca la libera. Un DataFrame creado desde pandas guarda sus filas en su plan, en el driver.</translation>
    </message>
    <message>
        <source>A batch&apos;s price list is of no use to the next batch.</source>
        <translation>La lista de precios de un lote no le sirve al siguiente.</translation>
    </message>
    <message>
        <source>Spark keeps a cached frame and its plan until it is told to let go. With unpersist(), the floor stays level.</source>
        <translation>Spark conserva un DataFrame en caché y su plan hasta que se le pide liberarlo. Con unpersist(), el suelo no sube.</translation>
    </message>
    <message>
        <source>Call unpersist() after each batch</source>
        <translation>Llamar a unpersist() tras cada lote</translation>
    </message>
    <message>
        <source>It was the driver that ran out. The executor had room to spare.</source>
        <translation>Fue el driver el que se quedó sin memoria. Al executor le sobraba espacio.</translation>
    </message>
    <message>
        <source>That moves the executor&apos;s blocks to disk. The driver still keeps every cached plan, with its rows.</source>
        <translation>Eso lleva a disco los bloques del executor. El driver sigue guardando cada plan en caché, con sus filas.</translation>
    </message>
    <message>
        <source>Each batch called unpersist() on its price list, and all 25 batches finished.</source>
        <translation>Cada lote llamó a unpersist() sobre su lista de precios, y los 25 lotes terminaron.</translation>
    </message>
    <message>
        <source>To find a leak, watch what each collection leaves. If that rises with every round, more memory only delays the failure.</source>
        <translation>Para encontrar una fuga, observa lo que deja cada recolección. Si sube en cada ronda, más memoria solo retrasa el fallo.</translation>
    </message>
    <message>
        <source>How much is enough?</source>
        <translation>¿Cuánto es suficiente?</translation>
    </message>
    <message>
        <source>Sizing a healthy job</source>
        <translation>Dimensionar un job sano</translation>
    </message>
    <message>
        <source>A join has run for a year on executors with a heap of 5.7 GiB. Nobody remembers who chose that. You are asked to make it cheaper without breaking it.</source>
        <translation>Un join lleva un año ejecutándose en executors con un heap de 5,7 GiB. Nadie recuerda quién lo eligió. Te piden abaratarlo sin romperlo.</translation>
    </message>
    <message>
        <source>Look for failed tasks on the Stage timeline.</source>
        <translation>Busca tareas fallidas en la Cronología de etapas.</translation>
    </message>
    <message>
        <source>None. A healthy run is the best evidence for a size, because it reached every stage.</source>
        <translation>Ninguno. Una ejecución sana es la mejor evidencia para elegir un tamaño, porque pasó por todas las etapas.</translation>
    </message>
    <message>
        <source>How many MiB of execution memory did the executor use at most?</source>
        <translation>¿Cuántos MiB de memoria de ejecución usó el executor como máximo?</translation>
    </message>
    <message>
        <source>Open the Memory tab, and read the legend.</source>
        <translation>Abre la pestaña Memoria y lee la leyenda.</translation>
    </message>
    <message>
        <source>416 MiB, for two hash tables in stage 2. They cannot spill, so Spark&apos;s pool must hold them.</source>
        <translation>416 MiB, para dos tablas hash de la etapa 2. No admiten spill, así que deben caber en el pool de Spark.</translation>
    </message>
    <message>
        <source>Spark&apos;s pool is 0.6 of the heap beyond 300 MiB. Which heap has a pool of just that size?</source>
        <translation>El pool de Spark es 0,6 veces la parte del heap que excede los 300 MiB. ¿Qué heap tiene un pool justo de ese tamaño?</translation>
    </message>
    <message>
        <source>Divide by 0.6, then add what is reserved.</source>
        <translation>Divide entre 0,6 y luego suma lo reservado.</translation>
    </message>
    <message>
        <source>416 ÷ 0.6 + 300 is 993 MiB. That is the least that could work, if the samples caught the true peak.</source>
        <translation>416 ÷ 0,6 + 300 son 993 MiB. Es lo mínimo que podría funcionar, si las muestras captaron el pico real.</translation>
    </message>
    <message>
        <source>Which heap would you set?</source>
        <translation>¿Qué heap pondrías?</translation>
    </message>
    <message>
        <source>Samples can miss a short peak, and the input varies from day to day.</source>
        <translation>Las muestras pueden perderse un pico breve, y la entrada varía de un día a otro.</translation>
    </message>
    <message>
        <source>It leaves room above the need, and the heap is less than a third of what it was. Headroom proposes this size under “How much?”.</source>
        <translation>Deja margen sobre lo necesario, y el heap es menos de un tercio del que había. Headroom propone este tamaño en “¿Cuánto?”.</translation>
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
        <translation>Una tabla hash que crece retiene por un instante su array viejo y el nuevo, y las muestras no captan ese momento. Un pico medido es una cota inferior.</translation>
    </message>
    <message>
        <source>4 GiB</source>
        <translation>4 GiB</translation>
    </message>
    <message>
        <source>It is safe, but more than half of it is still never needed.</source>
        <translation>Es seguro, pero más de la mitad sigue sin hacer falta nunca.</translation>
    </message>
    <message>
        <source>spark.executor.memory went from 5,792 MiB to 1,728 MiB.</source>
        <translation>spark.executor.memory pasó de 5792 MiB a 1728 MiB.</translation>
    </message>
    <message>
        <source>Size a job by what cannot spill in its tightest stage, then add a margin. Never set the heap to the measured peak.</source>
        <translation>Dimensiona un job según lo que no admite spill en su etapa más justa, y añade un margen. Nunca fijes el heap en el pico medido.</translation>
    </message>
    <message>
        <source>Four incidents, no code</source>
        <translation>Cuatro incidentes, sin código</translation>
    </message>
    <message>
        <source>Mixed test</source>
        <translation>Prueba mixta</translation>
    </message>
    <message>
        <source>These are four runs that no lesson used. You have only their logs.</source>
        <translation>Son cuatro ejecuciones que no aparecen en ninguna lección. Solo tienes sus logs.</translation>
    </message>
    <message>
        <source>First run: which limit was crossed?</source>
        <translation>Primera ejecución: ¿qué límite se superó?</translation>
    </message>
    <message>
        <source>Start from the first failure.</source>
        <translation>Empieza por el primer fallo.</translation>
    </message>
    <message>
        <source>NumPy raised a MemoryError inside the Python worker. The JVM and its container were not touched.</source>
        <translation>NumPy lanzó un MemoryError dentro del worker de Python. La JVM y su contenedor no se vieron afectados.</translation>
    </message>
    <message>
        <source>How many GiB did it ask for at once?</source>
        <translation>¿Cuántos GiB pidió de una vez?</translation>
    </message>
    <message>
        <source>3.36 GiB for one array, against a limit of 3 GiB for all the executor&apos;s Python workers.</source>
        <translation>3,36 GiB para un solo array, frente a un límite de 3 GiB para todos los workers de Python del executor.</translation>
    </message>
    <message>
        <source>Second run: select the first failure.</source>
        <translation>Segunda ejecución: selecciona el primer fallo.</translation>
    </message>
    <message>
        <source>The task of partition 15 ran out first. The lost executors and fetch failures follow from it.</source>
        <translation>La tarea de la partición 15 fue la primera en quedarse sin memoria. Los executors perdidos y los fallos de fetch son su consecuencia.</translation>
    </message>
    <message>
        <source>Divide its input by the median in the histogram.</source>
        <translation>Divide su entrada entre la mediana del histograma.</translation>
    </message>
    <message>
        <source>23 MiB over 183 KiB is about 130.</source>
        <translation>23 MiB entre 183 KiB da unos 130.</translation>
    </message>
    <message>
        <source>Did the other tasks struggle too?</source>
        <translation>¿Tuvieron problemas también las demás tareas?</translation>
    </message>
    <message>
        <source>One site has most of the page views, and the window holds all of its rows in one task.</source>
        <translation>Un sitio concentra la mayoría de las páginas vistas, y la ventana retiene todas sus filas en una tarea.</translation>
    </message>
    <message>
        <source>Third run: why did the driver fail?</source>
        <translation>Tercera ejecución: ¿por qué falló el driver?</translation>
    </message>
    <message>
        <source>No task failed. See what the last job was for, in the Plan tab.</source>
        <translation>Ninguna tarea falló. Mira en la pestaña Plan para qué era el último job.</translation>
    </message>
    <message>
        <source>The last job gathered a table for a broadcast, and the driver could not build it.</source>
        <translation>El último job reunió una tabla para un broadcast, y el driver no pudo construirla.</translation>
    </message>
    <message>
        <source>Fourth run: which limit was crossed?</source>
        <translation>Cuarta ejecución: ¿qué límite se superó?</translation>
    </message>
    <message>
        <source>“GC overhead limit exceeded” is a full heap: the JVM gave up when collections freed almost nothing.</source>
        <translation>“GC overhead limit exceeded” es un heap lleno: la JVM se rindió cuando las recolecciones ya no liberaban casi nada.</translation>
    </message>
    <message>
        <source>In the Plan tab, compare the rows that go into each operator with those that come out.</source>
        <translation>En la pestaña Plan, compara las filas que entran en cada operador con las que salen.</translation>
    </message>
    <message>
        <source>Generate made 1,382,400 rows from 240, and the aggregate after it kept them all.</source>
        <translation>Generate produjo 1 382 400 filas a partir de 240, y la agregación siguiente las guardó todas.</translation>
    </message>
    <message>
        <source>Find the first failure, name its limit, and then ask what held the memory. The order is the same for every incident.</source>
        <translation>Busca el primer fallo, identifica su límite y luego pregunta qué ocupaba la memoria. El orden es el mismo en todo incidente.</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>not measured</source>
        <translation>sin medir</translation>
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
        <translation>hace spill</translation>
    </message>
    <message>
        <source>%1: may fit</source>
        <translation>%1: quizá quepa</translation>
    </message>
    <message>
        <source>%1: fits</source>
        <translation>%1: cabe</translation>
    </message>
    <message>
        <source>%1: too much</source>
        <translation>%1: no cabe</translation>
    </message>
    <message>
        <source>A solid bar is the least that an entry takes, and a hatched one the most. ≈ marks an inferred size, and ? an assumed one.</source>
        <translation>Una barra sólida es lo mínimo que ocupa una entrada, y una rayada, lo máximo. ≈ marca un tamaño inferido, y ? uno supuesto.</translation>
    </message>
</context>
<context>
    <name>PlanPainter</name>
    <message>
        <source>stage %1</source>
        <translation>etapa %1</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more folded</source>
        <translation>
            <numerusform>%Ln más plegado</numerusform>
            <numerusform>%Ln más plegados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>There is no such file or folder.</source>
        <translation>No existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It is protected by a password. Unpack it first.</source>
        <translation>Está protegido con contraseña. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>The file ends early. Everything after this line is missing.</source>
        <translation>El archivo termina antes de tiempo. Falta todo lo posterior a esta línea.</translation>
    </message>
    <message>
        <source>The compressed data is damaged. Lines from about here are missing.</source>
        <translation>Los datos comprimidos están dañados. Faltan líneas más o menos a partir de aquí.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged event(s) left out, the first on this line.</source>
        <translation>
            <numerusform>Se omitió %n evento dañado, en esta línea.</numerusform>
            <numerusform>Se omitieron %n eventos dañados, el primero en esta línea.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last event is cut off.</source>
        <translation>El último evento está cortado.</translation>
    </message>
    <message>
        <source>Parts of this rolling log are missing (%1), with their stages and tasks.</source>
        <translation>Faltan partes de este log rotativo (%1), con sus etapas y tareas.</translation>
    </message>
    <message>
        <source>The History Server compacted this log, which drops finished jobs and their tasks.</source>
        <translation>El History Server compactó este log, lo que elimina los jobs terminados y sus tareas.</translation>
    </message>
    <message>
        <source>Spark&apos;s event queue overflowed here, so the event log lacks some events.</source>
        <translation>La cola de eventos de Spark se desbordó aquí, así que faltan eventos en el log de eventos.</translation>
    </message>
    <message>
        <source>This line passes the limit of %1 MiB. The rest of the file was not read.</source>
        <translation>Esta línea supera el límite de %1 MiB. No se leyó el resto del archivo.</translation>
    </message>
    <message>
        <source>The file passes the limit of %L1 lines.</source>
        <translation>El archivo supera el límite de %L1 líneas.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 GiB and %2 times its size, which is the limit. Unpack it first.</source>
        <translation>Descomprimido ocupa más de %1 GiB y de %2 veces su tamaño, que es el límite. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>It passes the limit of %1 archives and codecs inside each other.</source>
        <translation>Supera el límite de %1 archivos comprimidos y códecs anidados.</translation>
    </message>
    <message>
        <source>This plan passes the limit of %1 levels. Deeper operators are left out.</source>
        <translation>Este plan supera el límite de %1 niveles. Se omiten los operadores más profundos.</translation>
    </message>
    <message>
        <source>It holds more than %L1 files, which is the limit.</source>
        <translation>Contiene más de %L1 archivos, que es el límite.</translation>
    </message>
    <message>
        <source>It seems to be a binary file, not a Spark log.</source>
        <translation>Parece un archivo binario, no un log de Spark.</translation>
    </message>
    <message>
        <source>It seems to be a picture or a PDF, not a Spark log. Save the log&apos;s text instead.</source>
        <translation>Parece una imagen o un PDF, no un log de Spark. Guarda en su lugar el texto del log.</translation>
    </message>
    <message>
        <source>It seems to be a web page, perhaps a sign-in page saved in place of the log.</source>
        <translation>Parece una página web, quizá una de inicio de sesión guardada en lugar del log.</translation>
    </message>
    <message>
        <source>It seems to be Parquet, ORC or Avro data, not a Spark log.</source>
        <translation>Parecen datos Parquet, ORC o Avro, no un log de Spark.</translation>
    </message>
    <message>
        <source>It is YARN&apos;s binary log store. Save the output of &quot;yarn logs -applicationId ID&quot; instead.</source>
        <translation>Es el almacén binario de logs de YARN. Guarda en su lugar la salida de &quot;yarn logs -applicationId ID&quot;.</translation>
    </message>
    <message>
        <source>It seems to be an event log reformatted as an indented document or an array. Restore one event a line, for example with &quot;jq -c&quot;.</source>
        <translation>Parece un log de eventos reformateado como documento con sangría o como array. Vuelve a dejar un evento por línea, por ejemplo con &quot;jq -c&quot;.</translation>
    </message>
    <message>
        <source>It is text, but has no line that Spark writes.</source>
        <translation>Es texto, pero no tiene ninguna línea de las que escribe Spark.</translation>
    </message>
    <message>
        <source>This case file has format %1, from a newer Headroom. Update Headroom to open it.</source>
        <translation>Este archivo de caso tiene el formato %1, de un Headroom más reciente. Actualiza Headroom para abrirlo.</translation>
    </message>
    <message>
        <source>This case file is damaged. Ask for a new copy.</source>
        <translation>Este archivo de caso está dañado. Pide una copia nueva.</translation>
    </message>
    <message>
        <source>Headroom reads Spark&apos;s event log (in spark.eventLog.dir, or Download on the History Server) and the driver&apos;s and executors&apos; logs (stderr, &quot;yarn logs&quot;, &quot;kubectl logs&quot;).</source>
        <translation>Headroom lee el log de eventos de Spark (en spark.eventLog.dir, o con Download en el History Server) y los logs del driver y de los executors (stderr, &quot;yarn logs&quot;, &quot;kubectl logs&quot;).</translation>
    </message>
    <message>
        <source>the temporary folder cannot be written</source>
        <translation>no se puede escribir en la carpeta temporal</translation>
    </message>
    <message>
        <source>its name is not valid UTF-8</source>
        <translation>su nombre no es UTF-8 válido</translation>
    </message>
    <message>
        <source>Its lines have been joined, so failures may be missed or misread. Use the original file, or copy it again with its line breaks.</source>
        <translation>Sus líneas se han unido, así que puede haber fallos omitidos o mal leídos. Usa el archivo original o cópialo de nuevo con sus saltos de línea.</translation>
    </message>
    <message>
        <source>Its lines have been wrapped at a fixed width, so failures may be missed or misread. Use the original file, or redirect the output to one.</source>
        <translation>Sus líneas se han cortado a un ancho fijo, así que puede haber fallos omitidos o mal leídos. Usa el archivo original o redirige la salida a uno.</translation>
    </message>
    <message>
        <source>It seems to be a JSON export that is cut off or damaged, so failures may be missed or misread. Export it again.</source>
        <translation>Parece una exportación JSON cortada o dañada, así que puede haber fallos omitidos o mal leídos. Expórtala de nuevo.</translation>
    </message>
    <message>
        <source>It was left out as unrelated: no id, and no host and time, ties it to a run in the other logs. Open it alone to see what it says.</source>
        <translation>Se dejó fuera por no estar relacionado: ningún id, ni host y hora, lo vincula a una ejecución de los otros logs. Ábrelo solo para ver qué dice.</translation>
    </message>
    <message>
        <source>Kills of other programs, on other hosts or at other times were left out, the first on this line.</source>
        <translation>Se dejaron fuera las terminaciones de otros programas, en otros hosts o a otras horas; la primera está en esta línea.</translation>
    </message>
    <message>
        <source>It is a link to a folder, and was not followed. Open it too if it holds logs.</source>
        <translation>Es un enlace a una carpeta y no se siguió. Ábrela también si contiene logs.</translation>
    </message>
    <message>
        <source>Headroom ran out of memory or threads while reading it. Close other programs, or open fewer files at once.</source>
        <translation>Headroom se quedó sin memoria o sin hilos al leerlo. Cierra otros programas o abre menos archivos a la vez.</translation>
    </message>
</context>
<context>
    <name>RunTables</name>
    <message>
        <source>Failure</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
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
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>These logs report no failure.</source>
        <translation>Estos logs no informan de ningún fallo.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>The logs name no task in the selected stage or time range.</source>
        <translation>Los logs no nombran ninguna tarea en la etapa o el intervalo seleccionados.</translation>
    </message>
    <message>
        <source>A failed task under-reports: its figures are lower bounds.</source>
        <translation>Una tarea fallida registra de menos: sus cifras son cotas inferiores.</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallidas</translation>
    </message>
    <message>
        <source>Peak heap</source>
        <translation>Pico heap</translation>
    </message>
    <message>
        <source>JVM RSS</source>
        <translation>RSS JVM</translation>
    </message>
    <message>
        <source>Python RSS</source>
        <translation>RSS Python</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Retirado</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>These logs name no executor.</source>
        <translation>Estos logs no nombran ningún executor.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Particiones</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>En memoria</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>En disco</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source> (unpersisted)</source>
        <translation> (liberado)</translation>
    </message>
    <message>
        <source>These logs show no cached data.</source>
        <translation>Estos logs no muestran datos en caché.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Without effect. %1</source>
        <translation>Sin efecto. %1</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Set for this stage</source>
        <translation>Definido en esta etapa</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Definido</translation>
    </message>
    <message>
        <source>Seen in the log</source>
        <translation>Visto en el log</translation>
    </message>
    <message>
        <source>The settings are in the event log.</source>
        <translation>Los ajustes están en el log de eventos.</translation>
    </message>
    <message>
        <source>Spark&apos;s pool</source>
        <translation>Pool de Spark</translation>
    </message>
    <message>
        <source>Peak execution</source>
        <translation>Pico ejecución</translation>
    </message>
    <message>
        <source>Peak storage</source>
        <translation>Pico almacen.</translation>
    </message>
    <message>
        <source>Peak off-heap</source>
        <translation>Pico off-heap</translation>
    </message>
    <message>
        <source>Direct buffers</source>
        <translation>Búferes directos</translation>
    </message>
    <message>
        <source>Mapped files</source>
        <translation>Archivos mapeados</translation>
    </message>
    <message>
        <source>Classes and code</source>
        <translation>Clases y código</translation>
    </message>
    <message>
        <source>GC time</source>
        <translation>Tiempo GC</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Shuffle read</source>
        <translation>Lectura shuffle</translation>
    </message>
    <message>
        <source>Shuffle write</source>
        <translation>Escritura shuffle</translation>
    </message>
    <message>
        <source>Off-heap execution</source>
        <translation>Ejecución off-heap</translation>
    </message>
    <message>
        <source>Off-heap storage</source>
        <translation>Almacenamiento off-heap</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message numerus="yes">
        <source>%Ln stage(s) in sight</source>
        <translation>
            <numerusform>%Ln etapa visible</numerusform>
            <numerusform>%Ln etapas visibles</numerusform>
        </translation>
    </message>
    <message>
        <source>retry %1</source>
        <translation>reintento %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>other tasks</source>
        <translation>otras tareas</translation>
    </message>
    <message>
        <source>— heap, peak %1</source>
        <translation>— heap, pico %1</translation>
    </message>
    <message>
        <source>-- resident, peak %1</source>
        <translation>-- residente, pico %1</translation>
    </message>
</context>
<context>
    <name>headroom::BatchChart</name>
    <message>
        <source>Batches</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>máx. %1</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>lote %1</translation>
    </message>
</context>
<context>
    <name>headroom::Chart</name>
    <message>
        <source>Copy chart</source>
        <translation>Copiar gráfico</translation>
    </message>
    <message>
        <source>Save chart as PNG or SVG…</source>
        <translation>Guardar gráfico como PNG o SVG…</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>No se guardó %1: %2</translation>
    </message>
</context>
<context>
    <name>headroom::ChecklistView</name>
    <message>
        <source>Fix checklist</source>
        <translation>Lista de soluciones</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>paso %1 de %2</translation>
    </message>
    <message>
        <source>General advice, which logs cannot check: %1</source>
        <translation>Consejo general, que los logs no permiten comprobar: %1</translation>
    </message>
    <message>
        <source>Hide reasoning</source>
        <translation>Ocultar motivos</translation>
    </message>
    <message>
        <source>Show reasoning</source>
        <translation>Ver motivos</translation>
    </message>
    <message>
        <source>Next fix</source>
        <translation>Otra solución</translation>
    </message>
    <message>
        <source>Copy fix</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Como texto</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Probado</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
</context>
<context>
    <name>headroom::CodeBox</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
</context>
<context>
    <name>headroom::CompareView</name>
    <message>
        <source>Before: </source>
        <translation>Antes: </translation>
    </message>
    <message>
        <source>After: </source>
        <translation>Después: </translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>Volver a la ejecución</translation>
    </message>
    <message>
        <source>stage %1, %2</source>
        <translation>etapa %1, %2</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>These logs show no stage.</source>
        <translation>Estos logs no muestran ninguna etapa.</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Qué cambió</translation>
    </message>
    <message>
        <source>Matched stages</source>
        <translation>Etapas emparejadas</translation>
    </message>
</context>
<context>
    <name>headroom::ConclusionDialog</name>
    <message>
        <source>not decided</source>
        <translation>sin decidir</translation>
    </message>
    <message>
        <source>Our conclusion</source>
        <translation>Nuestra conclusión</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>What happened and why, in a sentence</source>
        <translation>Qué pasó y por qué, en una frase</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>Headroom&apos;s evidence</source>
        <translation>Evidencia de Headroom</translation>
    </message>
    <message>
        <source>Headroom knows no fix for this.</source>
        <translation>Headroom no conoce ninguna solución para esto.</translation>
    </message>
    <message>
        <source>What would help</source>
        <translation>Qué ayudaría</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>What held the memory</source>
        <translation>Qué ocupaba la memoria</translation>
    </message>
</context>
<context>
    <name>headroom::DetailsView</name>
    <message>
        <source>Log and tables</source>
        <translation>Log y tablas</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tareas</translation>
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
        <translation>Caché</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>headroom::FailurePane</name>
    <message>
        <source>Failure</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>In the log</source>
        <translation>En el log</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Stack frames</source>
        <translation>Frames de la pila</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln</source>
        <comment>failures</comment>
        <translation>
            <numerusform>Todos (%Ln)</numerusform>
            <numerusform>Todos (%Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>These logs report no failure.</source>
        <translation>Estos logs no registran ningún fallo.</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Tu código</translation>
    </message>
    <message>
        <source>Other code</source>
        <translation>Otro código</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln frame</numerusform>
            <numerusform>%Ln frames</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrapped in</source>
        <translation>Envuelto en</translation>
    </message>
    <message>
        <source>Follows from</source>
        <translation>Deriva de</translation>
    </message>
    <message>
        <source>Led to</source>
        <translation>Provocó</translation>
    </message>
    <message>
        <source>Other attempts</source>
        <translation>Otros intentos</translation>
    </message>
</context>
<context>
    <name>headroom::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>Buscar en el glosario</translation>
    </message>
    <message>
        <source>Wrong advice: %1</source>
        <translation>Mal consejo: %1</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>Sin resultados.</translation>
    </message>
</context>
<context>
    <name>headroom::Header</name>
    <message>
        <source>All runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>&amp;Abrir archivos…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>Abrir una carpe&amp;ta…</translation>
    </message>
    <message>
        <source>Open &amp;pasted text</source>
        <translation>Abrir texto &amp;pegado</translation>
    </message>
    <message>
        <source>&amp;Add files to this run…</source>
        <translation>Aña&amp;dir archivos a esta ejecución…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>&amp;Samples and recent files</source>
        <translation>Eje&amp;mplos y archivos recientes</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>With a rerun or the last good run: &amp;files…</source>
        <translation>Con una reejecución o la última correcta: &amp;archivos…</translation>
    </message>
    <message>
        <source>With a rerun or the last good run: f&amp;older…</source>
        <translation>Con una reejecución o la última correcta: &amp;carpeta…</translation>
    </message>
    <message>
        <source>&amp;Show the comparison again</source>
        <translation>&amp;Mostrar de nuevo la comparación</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Copy &amp;summary</source>
        <translation>Copiar &amp;resumen</translation>
    </message>
    <message>
        <source>The summary is on the clipboard.</source>
        <translation>El resumen está en el portapapeles.</translation>
    </message>
    <message>
        <source>&amp;HTML report…</source>
        <translation>Informe &amp;HTML…</translation>
    </message>
    <message>
        <source>&amp;PDF report…</source>
        <translation>Informe &amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;Markdown report…</source>
        <translation>Informe &amp;Markdown…</translation>
    </message>
    <message>
        <source>&amp;Case file…</source>
        <translation>Archivo de &amp;caso…</translation>
    </message>
    <message>
        <source>Replace hosts, users and paths with &amp;aliases</source>
        <translation>Sustituir hosts, usuarios y rutas por &amp;alias</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>A&amp;delante</translation>
    </message>
    <message>
        <source>&amp;First failure</source>
        <translation>&amp;Primer fallo</translation>
    </message>
    <message>
        <source>Next &amp;memory error</source>
        <translation>Siguiente error de &amp;memoria</translation>
    </message>
    <message>
        <source>Previous memory error</source>
        <translation>Error de memoria anterior</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>&amp;Next match</source>
        <translation>&amp;Siguiente coincidencia</translation>
    </message>
    <message>
        <source>&amp;Previous match</source>
        <translation>&amp;Coincidencia anterior</translation>
    </message>
    <message>
        <source>&amp;Add a note or bookmark</source>
        <translation>Añadir &amp;nota o marcador</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Maximise</source>
        <translation>&amp;Maximizar</translation>
    </message>
    <message>
        <source>Stage timeline</source>
        <translation>Cronología de etapas</translation>
    </message>
    <message>
        <source>Task histogram</source>
        <translation>Histograma de tareas</translation>
    </message>
    <message>
        <source>Container memory</source>
        <translation>Memoria del contenedor</translation>
    </message>
    <message>
        <source>Log and tables</source>
        <translation>Log y tablas</translation>
    </message>
    <message>
        <source>Fix checklist</source>
        <translation>Lista de soluciones</translation>
    </message>
    <message>
        <source>Show &amp;all views</source>
        <translation>Mostrar todas las &amp;vistas</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>Texto más p&amp;equeño</translation>
    </message>
    <message>
        <source>&amp;Normal text</source>
        <translation>Texto &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;Practise on this run</source>
        <translation>&amp;Practicar con esta ejecución</translation>
    </message>
    <message>
        <source>&amp;Memory playground</source>
        <translation>Laboratorio de &amp;memoria</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>&amp;About Headroom</source>
        <translation>&amp;Acerca de Headroom</translation>
    </message>
    <message>
        <source>Headroom %1, a workbench for Apache Spark out-of-memory failures.

Free software under the GPL, version 3 or later.</source>
        <translation>Headroom %1, un entorno de diagnóstico de fallos por falta de memoria en Apache Spark.

Software libre bajo la GPL, versión 3 o posterior.</translation>
    </message>
    <message>
        <source>Make a &amp;lesson from this run…</source>
        <translation>Crear &amp;una lección con esta ejecución…</translation>
    </message>
    <message>
        <source>Our &amp;conclusion…</source>
        <translation>Nuestra c&amp;onclusión…</translation>
    </message>
    <message>
        <source>Add this view as a s&amp;cene…</source>
        <translation>Añadir esta vista como e&amp;scena…</translation>
    </message>
    <message>
        <source>Bring &amp;dropped scenes back</source>
        <translation>Re&amp;cuperar las escenas quitadas</translation>
    </message>
</context>
<context>
    <name>headroom::HistogramChart</name>
    <message>
        <source>Task histogram</source>
        <translation>Histograma de tareas</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>mediana %1</translation>
    </message>
    <message numerus="yes">
        <source>partition %1, failed %n time(s)</source>
        <translation>
            <numerusform>partición %1, falló %n vez</numerusform>
            <numerusform>partición %1, falló %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 the median</source>
        <translation>%1, %2 la mediana</translation>
    </message>
    <message>
        <source>inferred from shuffle totals</source>
        <translation>inferido del total de shuffle</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>partición %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln terminada</numerusform>
            <numerusform>%Ln terminadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln fallida</numerusform>
            <numerusform>%Ln fallidas</numerusform>
        </translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>máx. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s), from %1 to %2</source>
        <translation>
            <numerusform>%Ln tarea, de %1 a %2</numerusform>
            <numerusform>%Ln tareas, de %1 a %2</numerusform>
        </translation>
    </message>
    <message>
        <source>idle</source>
        <translation>inactivas</translation>
    </message>
    <message>
        <source>skewed</source>
        <translation>con skew</translation>
    </message>
    <message numerus="yes">
        <source>%Ln read no record</source>
        <translation>
            <numerusform>%Ln no leyó registros</numerusform>
            <numerusform>%Ln no leyeron registros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) read no record, and do not count in the median.</source>
        <translation>
            <numerusform>%Ln tarea no leyó ningún registro y no cuenta para la mediana.</numerusform>
            <numerusform>%Ln tareas no leyeron ningún registro y no cuentan para la mediana.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::HistogramView</name>
    <message>
        <source>Task input</source>
        <translation>Entrada por tarea</translation>
    </message>
    <message>
        <source>log</source>
        <comment>logarithmic scale</comment>
        <translation>log</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Escala logarítmica</translation>
    </message>
    <message>
        <source>These logs show no stage. The event log would fill this view with each task&apos;s input.</source>
        <translation>Estos logs no muestran ninguna etapa. El log de eventos llenaría esta vista con la entrada de cada tarea.</translation>
    </message>
    <message>
        <source>Task input, stage %1</source>
        <translation>Entrada, etapa %1</translation>
    </message>
    <message>
        <source>No task of this stage finished, and the others did not report this metric.</source>
        <translation>Ninguna tarea de esta etapa terminó, y las demás no registraron esta métrica.</translation>
    </message>
    <message>
        <source>Text logs do not show this for the stage&apos;s tasks. The event log would.</source>
        <translation>Los logs de texto no muestran este dato de las tareas de la etapa. El log de eventos sí.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>%1, stage %2</source>
        <translation>%1, etapa %2</translation>
    </message>
</context>
<context>
    <name>headroom::HistoryChart</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>d MMM HH:mm</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>necesario</translation>
    </message>
    <message>
        <source>enough</source>
        <translation>suficiente</translation>
    </message>
    <message>
        <source>heap</source>
        <translation>heap</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>sin memoria</translation>
    </message>
    <message>
        <source>other failure</source>
        <translation>otro fallo</translation>
    </message>
    <message>
        <source>Heap: %1. Needed: %2. Enough: %3.</source>
        <translation>Heap: %1. Necesario: %2. Suficiente: %3.</translation>
    </message>
</context>
<context>
    <name>headroom::HistoryPage</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Which jobs</source>
        <translation>Qué jobs</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>all jobs</source>
        <translation>todos los jobs</translation>
    </message>
    <message>
        <source>at risk</source>
        <translation>en riesgo</translation>
    </message>
    <message>
        <source>with memory to save</source>
        <translation>con memoria de sobra</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>List all runs</source>
        <translation>Listar ejecuciones</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar como CSV…</translation>
    </message>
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
            <numerusform>%Ln ejecución</numerusform>
            <numerusform>%Ln ejecuciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Riesgo</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Ran out</source>
        <translation>Sin memoria</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Proceso</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>driver</translation>
    </message>
    <message>
        <source>executors</source>
        <translation>executors</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Heap</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>Suficiente</translation>
    </message>
    <message>
        <source>Could save</source>
        <translation>Ahorro posible</translation>
    </message>
    <message>
        <source>Will run out</source>
        <translation>Se agotará</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>No job is at risk.</source>
        <translation>Ningún job está en riesgo.</translation>
    </message>
    <message>
        <source>No job&apos;s logs show memory to save.</source>
        <translation>Los logs no muestran memoria de sobra en ningún job.</translation>
    </message>
</context>
<context>
    <name>headroom::JobPane</name>
    <message>
        <source>What the chart shows</source>
        <translation>Qué muestra el gráfico</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Compare with the run before</source>
        <translation>Comparar con la ejecución anterior</translation>
    </message>
    <message>
        <source>Compare with the last good run</source>
        <translation>Comparar con la última correcta</translation>
    </message>
    <message>
        <source>executor heap</source>
        <translation>heap del executor</translation>
    </message>
    <message>
        <source>driver heap</source>
        <translation>heap del driver</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>duración</translation>
    </message>
    <message>
        <source>Open this run</source>
        <translation>Abrir esta ejecución</translation>
    </message>
    <message>
        <source>History: %1</source>
        <translation>Historial: %1</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Heap</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>Suficiente</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>This is the first run.</source>
        <translation>Esta es la primera ejecución.</translation>
    </message>
    <message>
        <source>The logs show no change since the run before.</source>
        <translation>Los logs no muestran cambios desde la ejecución anterior.</translation>
    </message>
</context>
<context>
    <name>headroom::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Memory playground</source>
        <translation>Laboratorio de memoria</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Each lesson is a real Spark run with its verdict hidden. Your first tries count.</source>
        <translation>Cada lección es una ejecución real de Spark con el veredicto oculto. Cuentan tus primeros intentos.</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>%1 de %2 aciertos a la primera</translation>
    </message>
</context>
<context>
    <name>headroom::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>The job&apos;s code</source>
        <translation>Código del job</translation>
    </message>
    <message>
        <source>Compare with the real rerun</source>
        <translation>Comparar con la reejecución real</translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>Volver a la ejecución</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>Más lecciones</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>%1 de %2 aciertos a la primera</translation>
    </message>
    <message>
        <source>To revisit</source>
        <translation>Para repasar</translation>
    </message>
</context>
<context>
    <name>headroom::LineDialog</name>
    <message>
        <source>Raw text</source>
        <translation>Texto original</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campos</translation>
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
            <numerusform>%n frame más</numerusform>
            <numerusform>%n frames más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::LogPane</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Next memory error</source>
        <translation>Sig. error de memoria</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todo nivel</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Avisos y errores</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>Solo errores</translation>
    </message>
    <message>
        <source>Fold stack traces</source>
        <translation>Plegar trazas</translation>
    </message>
    <message>
        <source>Search this file</source>
        <translation>Buscar en este archivo</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>Regex</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln línea</numerusform>
            <numerusform>%Ln líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Not a valid expression</source>
        <translation>Expresión no válida</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>original</translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation>Texto original</translation>
    </message>
</context>
<context>
    <name>headroom::MainWindow</name>
    <message>
        <source>Open logs</source>
        <translation>Abrir logs</translation>
    </message>
    <message>
        <source>Open a folder of logs</source>
        <translation>Abrir una carpeta de logs</translation>
    </message>
    <message>
        <source>Add logs to this run</source>
        <translation>Añadir logs a esta ejecución</translation>
    </message>
    <message>
        <source>Choose the rerun, or the last good run</source>
        <translation>Elige la reejecución o la última ejecución correcta</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>texto pegado</translation>
    </message>
    <message>
        <source>There is no file or text to open.</source>
        <translation>No hay ningún archivo ni texto que abrir.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>No se guardó %1: %2</translation>
    </message>
    <message>
        <source>Some notes could not be saved. Close anyway?</source>
        <translation>No se pudieron guardar algunas notas. ¿Cerrar de todos modos?</translation>
    </message>
    <message>
        <source>Saved %1, with only the quoted lines of %2, which was deleted or replaced.</source>
        <translation>Se guardó %1, solo con las líneas citadas de %2, que se borró o se reemplazó.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
</context>
<context>
    <name>headroom::MemoryChart</name>
    <message>
        <source>Container memory</source>
        <translation>Memoria del contenedor</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reservada</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Almacen.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Off-heap</source>
        <translation>Off-heap</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>container limit %1 crossed</source>
        <translation>límite contenedor %1 superado</translation>
    </message>
    <message>
        <source>container limit %1</source>
        <translation>límite contenedor %1</translation>
    </message>
    <message>
        <source>container %1, not enforced by Spark</source>
        <translation>contenedor %1, Spark no lo impone</translation>
    </message>
    <message>
        <source>heap %1 ran out</source>
        <translation>heap %1 agotado</translation>
    </message>
    <message>
        <source>heap %1</source>
        <translation>heap %1</translation>
    </message>
    <message>
        <source>Peak heap</source>
        <translation>Pico heap</translation>
    </message>
    <message>
        <source>Python RSS</source>
        <translation>RSS Python</translation>
    </message>
    <message>
        <source>JVM RSS</source>
        <translation>RSS JVM</translation>
    </message>
    <message>
        <source>Peak storage</source>
        <translation>Pico almacen.</translation>
    </message>
    <message>
        <source>Peak execution</source>
        <translation>Pico ejecución</translation>
    </message>
    <message>
        <source>Peak off-heap</source>
        <translation>Pico off-heap</translation>
    </message>
    <message>
        <source>To measure it, set spark.eventLog.logStageExecutorMetrics and spark.executor.processTreeMetrics.enabled to true.</source>
        <translation>Para medirlo, pon spark.eventLog.logStageExecutorMetrics y spark.executor.processTreeMetrics.enabled en true.</translation>
    </message>
    <message>
        <source>Collected rows and broadcast tables live on this heap.</source>
        <translation>Las filas de collect y las tablas de broadcast van en este heap.</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) at once: each gets up to %1 of execution memory</source>
        <translation>
            <numerusform>%n tarea a la vez: recibe hasta %1 de memoria de ejecución</numerusform>
            <numerusform>%n tareas a la vez: hasta %1 de memoria de ejecución cada una</numerusform>
        </translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Configurado</translation>
    </message>
</context>
<context>
    <name>headroom::MemoryView</name>
    <message>
        <source>Container memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Peaks in stage %1</source>
        <translation>Picos en etapa %1</translation>
    </message>
    <message>
        <source>Peaks of the run</source>
        <translation>Picos globales</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Configurado</translation>
    </message>
    <message>
        <source>The container&apos;s limit was %1, but these logs do not show the heap inside it. The event log would.</source>
        <translation>El límite del contenedor era %1, pero estos logs no muestran el heap que contenía. El log de eventos sí.</translation>
    </message>
    <message>
        <source>These logs do not show this process&apos;s sizes. The event log, or the start of the driver&apos;s log, would.</source>
        <translation>Estos logs no muestran los tamaños de este proceso. El log de eventos, o el inicio del log del driver, sí.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>ledger</source>
        <translation>desglose</translation>
    </message>
    <message>
        <source>peaks</source>
        <translation>picos</translation>
    </message>
    <message>
        <source>Below the container</source>
        <translation>Bajo el contenedor</translation>
    </message>
</context>
<context>
    <name>headroom::NoteEditor</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Saved as you type</source>
        <translation>Se guarda al escribir</translation>
    </message>
</context>
<context>
    <name>headroom::NoteStore</name>
    <message>
        <source>Your latest notes are not saved: %1. They stay in this window, and the next change tries again.</source>
        <translation>Tus últimas notas no se guardaron: %1. Siguen en esta ventana, y se volverá a intentar con el próximo cambio.</translation>
    </message>
    <message>
        <source>%1 cannot be written</source>
        <translation>no se puede escribir en %1</translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer Headroom, and was left as it is</source>
        <translation>%1 está dañado o es de un Headroom más reciente, y se dejó como estaba</translation>
    </message>
    <message>
        <source>This run&apos;s notes cannot be shown: %1.</source>
        <translation>No se pueden mostrar las notas de esta ejecución: %1.</translation>
    </message>
</context>
<context>
    <name>headroom::NotesPane</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Añadir nota</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Probado</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>No notes yet. Select a task, a line or a time range, then add one.</source>
        <translation>Aún no hay notas. Selecciona una tarea, una línea o un intervalo de tiempo y añade una.</translation>
    </message>
</context>
<context>
    <name>headroom::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s), in the Notes tab</source>
        <translation>
            <numerusform>%Ln nota, en la pestaña Notas</numerusform>
            <numerusform>%Ln notas, en la pestaña Notas</numerusform>
        </translation>
    </message>
    <message>
        <source>a conclusion</source>
        <translation>una conclusión</translation>
    </message>
    <message>
        <source>a comparison, under Compare</source>
        <translation>una comparación, en Comparar</translation>
    </message>
    <message>
        <source>This case file brings: %1.</source>
        <translation>Este archivo de caso incluye: %1.</translation>
    </message>
</context>
<context>
    <name>headroom::OverTimeChart</name>
    <message>
        <source>Memory over time</source>
        <translation>Memoria en el tiempo</translation>
    </message>
    <message>
        <source>heap %1</source>
        <translation>heap %1</translation>
    </message>
    <message>
        <source>container %1</source>
        <translation>contenedor %1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>pico %1</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>sin memoria</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 a las %3</translation>
    </message>
</context>
<context>
    <name>headroom::OverTimePane</name>
    <message>
        <source>Memory over time</source>
        <translation>Memoria en el tiempo</translation>
    </message>
    <message>
        <source>These logs did not measure this process&apos;s memory. A GC log (-Xlog:gc) would, or from Spark 3 the settings spark.eventLog.logStageExecutorMetrics and spark.executor.metrics.pollingInterval.</source>
        <translation>Estos logs no midieron la memoria de este proceso. Lo haría un log de GC (-Xlog:gc) o, desde Spark 3, los ajustes spark.eventLog.logStageExecutorMetrics y spark.executor.metrics.pollingInterval.</translation>
    </message>
</context>
<context>
    <name>headroom::Phrase</name>
    <message>
        <source>Answered</source>
        <translation>Respondido</translation>
    </message>
    <message>
        <source>Applies</source>
        <translation>Se aplica</translation>
    </message>
    <message>
        <source>Last resort</source>
        <translation>Último recurso</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Descartado</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Which process ran out?</source>
        <translation>¿Qué proceso agotó su memoria?</translation>
    </message>
    <message>
        <source>None did.</source>
        <translation>Ninguno.</translation>
    </message>
    <message>
        <source>The driver.</source>
        <translation>El driver.</translation>
    </message>
    <message>
        <source>A Python worker, beside an executor&apos;s JVM.</source>
        <translation>Un worker de Python, junto a la JVM de un executor.</translation>
    </message>
    <message>
        <source>A task. In local mode it runs in the driver&apos;s JVM.</source>
        <translation>Una tarea. En modo local se ejecuta en la JVM del driver.</translation>
    </message>
    <message>
        <source>Executor %1. The driver only reported it.</source>
        <translation>El executor %1. El driver solo lo notificó.</translation>
    </message>
    <message>
        <source>An executor. The driver only reported it.</source>
        <translation>Un executor. El driver solo lo notificó.</translation>
    </message>
    <message>
        <source>Which limit did it cross?</source>
        <translation>¿Qué límite superó?</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Ninguno.</translation>
    </message>
    <message>
        <source>The task&apos;s share of execution memory.</source>
        <translation>La cuota de memoria de ejecución de la tarea.</translation>
    </message>
    <message>
        <source>The JVM&apos;s heap, not the container.</source>
        <translation>El heap de la JVM, no el contenedor.</translation>
    </message>
    <message>
        <source>The container, not the JVM&apos;s heap.</source>
        <translation>El contenedor, no el heap de la JVM.</translation>
    </message>
    <message>
        <source>Not the heap: %1.</source>
        <translation>No fue el heap: %1.</translation>
    </message>
    <message>
        <source>Which settings were in force?</source>
        <translation>¿Qué ajustes estaban en vigor?</translation>
    </message>
    <message>
        <source>The settings are in the event log.</source>
        <translation>Los ajustes están en el log de eventos.</translation>
    </message>
    <message numerus="yes">
        <source>%1 heap, %n task(s) at once.</source>
        <translation>
            <numerusform>Heap de %1, %n tarea a la vez.</numerusform>
            <numerusform>Heap de %1, %n tareas a la vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 heap.</source>
        <translation>Heap de %1.</translation>
    </message>
    <message>
        <source>%1 = %2, set by the job&apos;s code</source>
        <translation>%1 = %2, definido por el código del job</translation>
    </message>
    <message>
        <source>%1 = %2, set</source>
        <translation>%1 = %2, definido</translation>
    </message>
    <message>
        <source>%1 = %2, the default</source>
        <translation>%1 = %2, por defecto</translation>
    </message>
    <message>
        <source>%1 had no effect.</source>
        <translation>%1 no tuvo efecto.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a cause, and what speaks for or against it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The evidence points more to another cause.</source>
        <translation>La evidencia apunta más a otra causa.</translation>
    </message>
    <message>
        <source>The first two steps must be answered first.</source>
        <translation>Antes hay que responder los dos primeros pasos.</translation>
    </message>
    <message>
        <source>No memory failure.</source>
        <translation>Sin fallo de memoria.</translation>
    </message>
    <message>
        <source>spark.driver.maxResultSize is 0, which removes the driver&apos;s guard.</source>
        <translation>spark.driver.maxResultSize es 0, lo que quita la protección del driver.</translation>
    </message>
    <message numerus="yes">
        <source>%n cached dataset(s) served only one job.</source>
        <translation>
            <numerusform>%n dataset en caché sirvió a un solo job.</numerusform>
            <numerusform>%n datasets en caché sirvieron a un solo job.</numerusform>
        </translation>
    </message>
    <message>
        <source>This RDD job uses Java serialisation; Kryo makes its shuffles and serialised caches smaller.</source>
        <translation>Este job de RDD usa la serialización de Java; Kryo reduce sus shuffles y sus cachés serializadas.</translation>
    </message>
    <message>
        <source>No executor&apos;s heap ran out.</source>
        <translation>No se agotó el heap de ningún executor.</translation>
    </message>
    <message>
        <source>Less data per task</source>
        <translation>Menos datos por tarea</translation>
    </message>
    <message>
        <source>No task ran out.</source>
        <translation>Ninguna tarea se quedó sin memoria.</translation>
    </message>
    <message>
        <source>Filter rows and select columns early, aggregate before joins, and read columnar formats.</source>
        <translation>Filtra filas y selecciona columnas cuanto antes, agrega antes de los joins y lee formatos columnares.</translation>
    </message>
    <message>
        <source>Overhead and Python</source>
        <translation>Overhead y Python</translation>
    </message>
    <message>
        <source>No container was killed.</source>
        <translation>No se mató ningún contenedor.</translation>
    </message>
    <message>
        <source>Built-in functions run in the JVM, and need no Python worker.</source>
        <translation>Las funciones integradas se ejecutan en la JVM y no necesitan un worker de Python.</translation>
    </message>
    <message>
        <source>Data sent to the driver</source>
        <translation>Datos enviados al driver</translation>
    </message>
    <message>
        <source>The driver did not run out.</source>
        <translation>El driver no se quedó sin memoria.</translation>
    </message>
    <message>
        <source>Keep accumulators bounded, and checkpoint long lineages.</source>
        <translation>Mantén acotados los acumuladores y haz checkpoint de los linajes largos.</translation>
    </message>
    <message>
        <source>Caching and heavy operators</source>
        <translation>Caché y operadores pesados</translation>
    </message>
    <message>
        <source>Cache only what is read twice, and unpersist it after its last use.</source>
        <translation>Guarda en caché solo lo que se lee dos veces, y haz unpersist tras su último uso.</translation>
    </message>
    <message>
        <source>Executor cores and heap</source>
        <translation>Núcleos y heap del executor</translation>
    </message>
    <message>
        <source>Four or five cores to a heap is usual, and several medium executors collect garbage faster than one huge one.</source>
        <translation>Lo habitual son cuatro o cinco núcleos por heap, y varios executors medianos recolectan la basura más rápido que uno enorme.</translation>
    </message>
    <message>
        <source>Memory fractions</source>
        <translation>Fracciones de memoria</translation>
    </message>
    <message>
        <source>Nothing shows an imbalance between execution and storage.</source>
        <translation>Nada indica un desequilibrio entre ejecución y almacenamiento.</translation>
    </message>
    <message>
        <source>Rerun with one change</source>
        <translation>Reejecutar con un solo cambio</translation>
    </message>
    <message>
        <source>Drop the new log here to compare.</source>
        <translation>Suelta aquí el nuevo log para comparar.</translation>
    </message>
    <message>
        <source>Change one thing, and try it first on a slice that still fails. With several changes you cannot know which one helped.</source>
        <translation>Cambia una sola cosa y pruébala primero con una muestra que siga fallando. Con varios cambios no sabrás cuál ayudó.</translation>
    </message>
    <message>
        <source>Both runs succeeded with no memory failure</source>
        <translation>Ambas ejecuciones terminaron bien, sin fallos de memoria</translation>
    </message>
    <message>
        <source>Cured: the rerun succeeded with no memory failure</source>
        <translation>Resuelto: la reejecución terminó bien, sin fallos de memoria</translation>
    </message>
    <message>
        <source>The later logs cannot tell how that run ended</source>
        <translation>Los logs posteriores no permiten saber cómo terminó esa ejecución</translation>
    </message>
    <message>
        <source>The same failure again. %1</source>
        <translation>De nuevo el mismo fallo. %1</translation>
    </message>
    <message>
        <source>The earlier run succeeded. %1</source>
        <translation>La ejecución anterior terminó bien. %1</translation>
    </message>
    <message>
        <source>A different failure. %1</source>
        <translation>Un fallo distinto. %1</translation>
    </message>
    <message>
        <source>Stage %1 reads %2 instead of %3.</source>
        <translation>La etapa %1 lee %2 en lugar de %3.</translation>
    </message>
    <message>
        <source>New skew in stage %1: the largest task reads %2 the median, up from %3.</source>
        <translation>Nuevo skew en la etapa %1: la mayor tarea lee %2 la mediana; antes, %3.</translation>
    </message>
    <message>
        <source>Less skew in stage %1: the largest task reads %2 the median, down from %3.</source>
        <translation>Menos skew en la etapa %1: la mayor tarea lee %2 la mediana; antes, %3.</translation>
    </message>
    <message>
        <source>Stage %1 has %2 tasks instead of %3.</source>
        <translation>La etapa %1 tiene %2 tareas en lugar de %3.</translation>
    </message>
    <message>
        <source>The join on %1 changed from %2 to %3.</source>
        <translation>El join por %1 pasó de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 settings changed at once, so the logs cannot say which one mattered.</source>
        <translation>Cambiaron %1 ajustes a la vez, así que los logs no pueden decir cuál influyó.</translation>
    </message>
    <message>
        <source>That is weaker evidence.</source>
        <translation>Esa evidencia es más débil.</translation>
    </message>
    <message>
        <source>More heap</source>
        <translation>Más heap</translation>
    </message>
    <message>
        <source>With off-heap memory on, sorts and hash tables use it alone, and never the heap.</source>
        <translation>Con la memoria off-heap activada, los ordenamientos y las tablas hash usan solo esa memoria, nunca el heap.</translation>
    </message>
    <message>
        <source>More overhead</source>
        <translation>Más overhead</translation>
    </message>
    <message>
        <source>Overhead lies outside the heap, and it was the heap that ran out.</source>
        <translation>El overhead está fuera del heap, y lo que se agotó fue el heap.</translation>
    </message>
    <message>
        <source>Stage %1 spent %2 of its time in garbage collection.</source>
        <translation>La etapa %1 pasó el %2 de su tiempo en recolección de basura.</translation>
    </message>
    <message>
        <source>Stage %1 is skewed: one task read %2, %3 the median.</source>
        <translation>La etapa %1 tiene skew: una tarea leyó %2, %3 la mediana.</translation>
    </message>
    <message>
        <source>The heap of %1 keeps growing: its low points rose from %2 to %3 in %4.</source>
        <translation>El heap del %1 no deja de crecer: sus mínimos subieron de %2 a %3 en %4.</translation>
    </message>
    <message>
        <source>Resident memory reached %1 of the %2 container.</source>
        <translation>La memoria residente llegó al %1 del contenedor de %2.</translation>
    </message>
    <message>
        <source>Job %1 returned %2, close to the result limit of %3.</source>
        <translation>El job %1 devolvió %2, cerca del límite de resultado de %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) did not fit in the cache. That costs time, not the job.</source>
        <translation>
            <numerusform>%n bloque no cupo en la caché. Eso cuesta tiempo, pero no hace fallar el job.</numerusform>
            <numerusform>%n bloques no cupieron en la caché. Eso cuesta tiempo, pero no hace fallar el job.</numerusform>
        </translation>
    </message>
    <message>
        <source>These settings would record memory peaks in the next run.</source>
        <translation>Estos ajustes registrarían los picos de memoria en la próxima ejecución.</translation>
    </message>
    <message>
        <source>As --conf flags</source>
        <translation>Como opciones --conf</translation>
    </message>
    <message>
        <source>As spark-defaults.conf lines</source>
        <translation>Como líneas de spark-defaults.conf</translation>
    </message>
    <message>
        <source>As PySpark</source>
        <translation>Como PySpark</translation>
    </message>
    <message>
        <source>As Scala</source>
        <translation>Como Scala</translation>
    </message>
    <message>
        <source>grouped pandas</source>
        <translation>pandas agrupado</translation>
    </message>
    <message>
        <source>explode</source>
        <translation>explode</translation>
    </message>
    <message>
        <source>cross join</source>
        <translation>cross join</translation>
    </message>
    <message>
        <source>hash join</source>
        <translation>hash join</translation>
    </message>
    <message>
        <source>sort-merge join</source>
        <translation>sort-merge join</translation>
    </message>
    <message>
        <source>window</source>
        <translation>ventana</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>broadcast join</source>
        <translation>broadcast join</translation>
    </message>
    <message>
        <source>group</source>
        <translation>agrupación</translation>
    </message>
    <message>
        <source>join</source>
        <translation>join</translation>
    </message>
    <message>
        <source>aggregate</source>
        <translation>agregación</translation>
    </message>
    <message>
        <source>read cache</source>
        <translation>leer caché</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>lectura</translation>
    </message>
    <message>
        <source>range</source>
        <translation>rango</translation>
    </message>
    <message>
        <source>write</source>
        <translation>escritura</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>orden</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two operations of a stage</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The container stays at %1, but runs fewer tasks at once.</source>
        <translation>El contenedor se queda en %1, pero ejecuta menos tareas a la vez.</translation>
    </message>
    <message>
        <source>The container stays at %1: no added cost.</source>
        <translation>El contenedor se queda en %1: no cuesta más.</translation>
    </message>
    <message>
        <source>The container grows from %1 to %2: %3 more memory.</source>
        <translation>El contenedor crece de %1 a %2: un %3 más de memoria.</translation>
    </message>
    <message>
        <source>On EMR Serverless, heap and overhead together must fit the memory allowed for the worker&apos;s vCPUs; raise the cores if they do not.</source>
        <translation>En EMR Serverless, el heap y el overhead juntos deben caber en la memoria permitida para las vCPU del worker; si no caben, sube los núcleos.</translation>
    </message>
    <message>
        <source>Choose the next larger Glue worker type, such as G.2X after G.1X</source>
        <translation>Elegir el siguiente tipo de worker de Glue, como G.2X tras G.1X</translation>
    </message>
    <message>
        <source>Choose a driver type with more memory</source>
        <translation>Elegir un tipo de driver con más memoria</translation>
    </message>
    <message>
        <source>Choose a memory-optimised worker type</source>
        <translation>Elegir un tipo de worker optimizado para memoria</translation>
    </message>
    <message>
        <source>This platform sizes the JVM from the machine type, not from Spark&apos;s settings.</source>
        <translation>Esta plataforma dimensiona la JVM según el tipo de máquina, no según los ajustes de Spark.</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>Subir %1</translation>
    </message>
    <message>
        <source>Raise the heap to %1</source>
        <translation>Subir el heap a %1</translation>
    </message>
    <message>
        <source>%1 × %2 = %3. Logs show that the heap was too small, not by how much.</source>
        <translation>%1 × %2 = %3. Los logs muestran que el heap era insuficiente, no por cuánto.</translation>
    </message>
    <message>
        <source>Give it to spark-submit: the driver&apos;s JVM has started before the job&apos;s code runs.</source>
        <translation>Pásalo a spark-submit: la JVM del driver arranca antes de que se ejecute el código del job.</translation>
    </message>
    <message>
        <source>These logs do not show the present sizes. Try a quarter of the heap, or more for Python.</source>
        <translation>Estos logs no muestran los tamaños actuales. Prueba con un cuarto del heap, o más si usas Python.</translation>
    </message>
    <message>
        <source>Raise the overhead to %1</source>
        <translation>Subir el overhead a %1</translation>
    </message>
    <message>
        <source>Spark does not set this container: raise the outside limit by as much.</source>
        <translation>Spark no define este contenedor: sube el límite externo en la misma cantidad.</translation>
    </message>
    <message numerus="yes">
        <source>Run %n task(s) at once in each heap</source>
        <translation>
            <numerusform>Ejecutar %n tarea a la vez en cada heap</numerusform>
            <numerusform>Ejecutar %n tareas a la vez en cada heap</numerusform>
        </translation>
    </message>
    <message>
        <source>Send Python %1 rows at a time</source>
        <translation>Enviar a Python lotes de %1 filas</translation>
    </message>
    <message>
        <source>The one JVM of local mode ran out while tasks were running in it.</source>
        <translation>La única JVM del modo local se quedó sin memoria mientras ejecutaba tareas.</translation>
    </message>
    <message>
        <source>Memory ran out, but the text does not show in which process.</source>
        <translation>Se agotó la memoria, pero el texto no muestra en qué proceso.</translation>
    </message>
    <message>
        <source>Add the lines above the error, or the whole driver log.</source>
        <translation>Añade las líneas anteriores al error, o todo el log del driver.</translation>
    </message>
    <message>
        <source>The error names the limit: %1.</source>
        <translation>El error nombra el límite: %1.</translation>
    </message>
    <message>
        <source>The executor&apos;s own stderr and stdout name the kind of OutOfMemoryError.</source>
        <translation>El stderr y el stdout del propio executor indican el tipo de OutOfMemoryError.</translation>
    </message>
    <message>
        <source>An executor&apos;s JVM ran out, but of its heap or of its capped direct memory: the exit code is the same.</source>
        <translation>La JVM de un executor agotó su heap o su memoria directa limitada: el código de salida es el mismo.</translation>
    </message>
    <message>
        <source>Exit code %1 means an OutOfMemoryError in the JVM, which is nearly always the heap.</source>
        <translation>El código de salida %1 indica un OutOfMemoryError en la JVM, que casi siempre es del heap.</translation>
    </message>
    <message>
        <source>a broadcast table was too large</source>
        <translation>una tabla de broadcast era demasiado grande</translation>
    </message>
    <message>
        <source>Spark itself names the broadcast.</source>
        <translation>El propio Spark señala el broadcast.</translation>
    </message>
    <message>
        <source>The last job gathered a table for a broadcast.</source>
        <translation>El último job reunió una tabla para un broadcast.</translation>
    </message>
    <message>
        <source>a %1 broadcast has to fit in it</source>
        <translation>debe alojar un broadcast de %1</translation>
    </message>
    <message>
        <source>The largest broadcast takes only %1.</source>
        <translation>El mayor broadcast ocupa solo %1.</translation>
    </message>
    <message>
        <source>Stop Spark from choosing this broadcast</source>
        <translation>Impedir que Spark elija este broadcast</translation>
    </message>
    <message>
        <source>Take the broadcast hint out, and use a sort-merge join</source>
        <translation>Quitar el hint de broadcast y usar un sort-merge join</translation>
    </message>
    <message>
        <source>Join with the data instead of broadcasting it</source>
        <translation>Hacer un join con los datos en vez de un broadcast</translation>
    </message>
    <message>
        <source>No process then holds the whole table. The rows are the same.</source>
        <translation>Así ningún proceso contiene la tabla entera. Las filas son las mismas.</translation>
    </message>
    <message>
        <source>Setting autoBroadcastJoinThreshold to -1</source>
        <translation>Poner autoBroadcastJoinThreshold en -1</translation>
    </message>
    <message>
        <source>A hint in the code overrides it, and a table this far above the threshold was probably hinted.</source>
        <translation>Un hint en el código tiene prioridad, y una tabla tan por encima del umbral probablemente lleva uno.</translation>
    </message>
    <message>
        <source>Larger executors</source>
        <translation>Executors más grandes</translation>
    </message>
    <message>
        <source>It was the driver that ran out.</source>
        <translation>Fue el driver el que se quedó sin memoria.</translation>
    </message>
    <message>
        <source>cached data held %1 of it</source>
        <translation>la caché ocupaba el %1 del heap</translation>
    </message>
    <message>
        <source>Data is cached, but its size was not logged: set spark.eventLog.logBlockUpdates.enabled.</source>
        <translation>Hay datos en caché, pero no se registró su tamaño: activa spark.eventLog.logBlockUpdates.enabled.</translation>
    </message>
    <message>
        <source>Keep the cache on disk, or drop it</source>
        <translation>Guardar la caché en disco, o eliminarla</translation>
    </message>
    <message>
        <source>That gives the tasks back %1 of heap.</source>
        <translation>Eso devuelve a las tareas %1 de heap.</translation>
    </message>
    <message>
        <source>Blocks then stream to disk instead of being built on the heap.</source>
        <translation>Así los bloques fluyen a disco en vez de construirse en el heap.</translation>
    </message>
    <message>
        <source>Give Spark&apos;s own pool less of the heap</source>
        <translation>Dar menos heap al pool propio de Spark</translation>
    </message>
    <message>
        <source>The cache can then take at most %1 instead of %2.</source>
        <translation>Así la caché puede ocupar como mucho %1 en lugar de %2.</translation>
    </message>
    <message>
        <source>A lower spark.memory.storageFraction</source>
        <translation>Un spark.memory.storageFraction más bajo</translation>
    </message>
    <message>
        <source>It only says what Spark may evict for its own operators; nothing is evicted for a task&apos;s objects.</source>
        <translation>Solo indica qué puede desalojar Spark para sus propios operadores; no se desaloja nada para los objetos de una tarea.</translation>
    </message>
    <message>
        <source>The rows were gathered for a broadcast, not for the job&apos;s code.</source>
        <translation>Las filas se reunieron para un broadcast, no para el código del job.</translation>
    </message>
    <message>
        <source>%1 brought too much data to it</source>
        <translation>%1 le llevó demasiados datos</translation>
    </message>
    <message>
        <source>too much data was collected to it</source>
        <translation>se recopilaron demasiados datos en el driver</translation>
    </message>
    <message>
        <source>%1 tasks returned %2, compressed. As rows this is many times more.</source>
        <translation>%1 tareas devolvieron %2, comprimidos. Como filas ocupan muchas veces más.</translation>
    </message>
    <message>
        <source>The tasks&apos; results passed spark.driver.maxResultSize.</source>
        <translation>Los resultados de las tareas superaron spark.driver.maxResultSize.</translation>
    </message>
    <message>
        <source>The last job was %1.</source>
        <translation>El último job fue %1.</translation>
    </message>
    <message>
        <source>The last job returned only %1.</source>
        <translation>El último job devolvió solo %1.</translation>
    </message>
    <message>
        <source>Raise the result limit to %1</source>
        <translation>Subir el límite de resultado a %1</translation>
    </message>
    <message>
        <source>Spark stopped at %1 after %2 of the tasks, so the whole is about %3. The heap should hold four times that.</source>
        <translation>Spark se detuvo en %1 tras el %2 de las tareas, así que el total ronda los %3. En el heap debería caber el cuádruple.</translation>
    </message>
    <message>
        <source>Write or aggregate on the executors instead</source>
        <translation>Escribir o agregar en los executors</translation>
    </message>
    <message>
        <source>The driver then holds a few rows, however large the data grows.</source>
        <translation>Así el driver guarda pocas filas, por mucho que crezcan los datos.</translation>
    </message>
    <message>
        <source>The rows end up in files, not in the driver&apos;s program.</source>
        <translation>Las filas acaban en archivos, no en el programa del driver.</translation>
    </message>
    <message>
        <source>Let toPandas() use Arrow</source>
        <translation>Hacer que toPandas() use Arrow</translation>
    </message>
    <message>
        <source>Columns then stream to Python, without an object for each row on either side.</source>
        <translation>Así las columnas fluyen a Python, sin un objeto por fila en ninguno de los dos lados.</translation>
    </message>
    <message>
        <source>Nested columns arrive as NumPy arrays and dictionaries.</source>
        <translation>Las columnas anidadas llegan como arrays de NumPy y diccionarios.</translation>
    </message>
    <message>
        <source>Setting spark.driver.maxResultSize to 0</source>
        <translation>Poner spark.driver.maxResultSize en 0</translation>
    </message>
    <message>
        <source>That only removes the guard: the driver&apos;s heap is the next limit.</source>
        <translation>Eso solo quita la protección: el siguiente límite es el heap del driver.</translation>
    </message>
    <message>
        <source>it had to keep track of %1 tasks</source>
        <translation>había que llevar el control de %1 tareas</translation>
    </message>
    <message>
        <source>Each task returned only %1, which is mostly its metrics.</source>
        <translation>Cada tarea devolvió solo %1, que son sobre todo sus métricas.</translation>
    </message>
    <message>
        <source>One stage has %1 tasks, and the driver keeps objects for each.</source>
        <translation>Una etapa tiene %1 tareas, y el driver guarda objetos para cada una.</translation>
    </message>
    <message>
        <source>The driver listed %1 paths.</source>
        <translation>El driver listó %1 rutas.</translation>
    </message>
    <message>
        <source>Cut the lineage with a checkpoint</source>
        <translation>Cortar el linaje con un checkpoint</translation>
    </message>
    <message>
        <source>Each step of a loop adds to the plan; a checkpoint starts it afresh.</source>
        <translation>Cada paso de un bucle alarga el plan; un checkpoint lo empieza de cero.</translation>
    </message>
    <message>
        <source>Cut the data into %1 partitions</source>
        <translation>Dividir los datos en %1 particiones</translation>
    </message>
    <message>
        <source>The driver&apos;s memory grows with the number of tasks, now %1.</source>
        <translation>La memoria del driver crece con el número de tareas, ahora %1.</translation>
    </message>
    <message>
        <source>each input row becomes about %1 rows</source>
        <translation>cada fila de entrada se convierte en unas %1 filas</translation>
    </message>
    <message>
        <source>In the finished tasks, %1 made %2 rows from %3.</source>
        <translation>En las tareas terminadas, %1 generó %2 filas a partir de %3.</translation>
    </message>
    <message>
        <source>No operator of this stage multiplies rows much: at most %1.</source>
        <translation>Ningún operador de esta etapa multiplica mucho las filas: como máximo %1.</translation>
    </message>
    <message>
        <source>rows multiply inside the task</source>
        <translation>las filas se multiplican dentro de la tarea</translation>
    </message>
    <message>
        <source>The stage runs %1; no task finished to show by how much it multiplies rows.</source>
        <translation>La etapa ejecuta %1; no terminó ninguna tarea que muestre cuánto multiplica las filas.</translation>
    </message>
    <message>
        <source>No operator of this stage multiplies rows.</source>
        <translation>Ningún operador de esta etapa multiplica filas.</translation>
    </message>
    <message>
        <source>Work on the array instead of exploding it</source>
        <translation>Operar sobre el array en vez de usar explode</translation>
    </message>
    <message>
        <source>Repartition before the rows multiply</source>
        <translation>Reparticionar antes de que se multipliquen las filas</translation>
    </message>
    <message>
        <source>%1 partitions × %2 = %3.</source>
        <translation>%1 particiones × %2 = %3.</translation>
    </message>
    <message>
        <source>This helps only if no single input row is too much.</source>
        <translation>Esto solo ayuda si ninguna fila de entrada es excesiva por sí sola.</translation>
    </message>
    <message>
        <source>More shuffle partitions</source>
        <translation>Más particiones de shuffle</translation>
    </message>
    <message>
        <source>The rows multiply inside the task, where no shuffle setting reaches.</source>
        <translation>Las filas se multiplican dentro de la tarea, adonde no llega ningún ajuste de shuffle.</translation>
    </message>
    <message>
        <source>a few groups are too large to hold whole</source>
        <translation>unos pocos grupos son demasiado grandes para caber enteros</translation>
    </message>
    <message>
        <source>One group passed the 2 GiB that a single array can hold.</source>
        <translation>Un grupo superó los 2 GiB que caben en un solo array.</translation>
    </message>
    <message>
        <source>The shuffle holds only %1 records, of %2 each when compressed.</source>
        <translation>El shuffle contiene solo %1 registros, de %2 cada uno comprimidos.</translation>
    </message>
    <message>
        <source>%1 of the %2 finished partitions are empty: there are very few keys.</source>
        <translation>%1 de las %2 particiones terminadas están vacías: hay muy pocas claves.</translation>
    </message>
    <message>
        <source>With no key to group by, all rows form one group.</source>
        <translation>Sin clave por la que agrupar, todas las filas forman un solo grupo.</translation>
    </message>
    <message>
        <source>Most partitions hold their groups without trouble.</source>
        <translation>En la mayoría de las particiones, los grupos caben sin problema.</translation>
    </message>
    <message>
        <source>Memory ran out while a group&apos;s values were being gathered.</source>
        <translation>La memoria se agotó mientras se reunían los valores de un grupo.</translation>
    </message>
    <message>
        <source>The logs do not show how many groups there are.</source>
        <translation>Los logs no muestran cuántos grupos hay.</translation>
    </message>
    <message>
        <source>Reduce before the shuffle instead of grouping</source>
        <translation>Reducir antes del shuffle en vez de agrupar</translation>
    </message>
    <message>
        <source>groupByKey holds all of a key&apos;s values in one task; reduceByKey holds one.</source>
        <translation>groupByKey retiene todos los valores de una clave en una tarea; reduceByKey, solo uno.</translation>
    </message>
    <message>
        <source>Group by a finer key</source>
        <translation>Agrupar por una clave más fina</translation>
    </message>
    <message>
        <source>A second column divides the large groups among many tasks.</source>
        <translation>Una segunda columna reparte los grupos grandes entre muchas tareas.</translation>
    </message>
    <message>
        <source>The result has several rows for each key.</source>
        <translation>El resultado tiene varias filas por clave.</translation>
    </message>
    <message>
        <source>A group is never divided between partitions.</source>
        <translation>Un grupo nunca se divide entre particiones.</translation>
    </message>
    <message>
        <source>its partitions are too large throughout</source>
        <translation>todas las particiones son demasiado grandes</translation>
    </message>
    <message numerus="yes">
        <source>A coalesce packs all the work into %n task(s).</source>
        <translation>
            <numerusform>Un coalesce concentra todo el trabajo en %n tarea.</numerusform>
            <numerusform>Un coalesce concentra todo el trabajo en %n tareas.</numerusform>
        </translation>
    </message>
    <message>
        <source>An ordinary task reads only %1, and has %2 of execution memory.</source>
        <translation>Una tarea normal lee solo %1 y tiene %2 de memoria de ejecución.</translation>
    </message>
    <message>
        <source>No task of this stage reported its input.</source>
        <translation>Ninguna tarea de esta etapa registró su entrada.</translation>
    </message>
    <message>
        <source>A task then reads %1 instead of %2, which leaves room for it to grow in memory.</source>
        <translation>Así una tarea lee %1 en lugar de %2, lo que deja espacio para que los datos crezcan en memoria.</translation>
    </message>
    <message>
        <source>The job&apos;s code fixes this number, so no setting changes it.</source>
        <translation>El código del job fija este número, así que ningún ajuste lo cambia.</translation>
    </message>
    <message>
        <source>spark.sql.shuffle.partitions has no effect on RDD code or on scans.</source>
        <translation>spark.sql.shuffle.partitions no afecta al código RDD ni a la lectura de archivos.</translation>
    </message>
    <message>
        <source>Read the files in splits of %1</source>
        <translation>Leer los archivos en splits de %1</translation>
    </message>
    <message>
        <source>A gzip file or a Parquet row group cannot be split.</source>
        <translation>Un archivo gzip o un row group de Parquet no se puede dividir.</translation>
    </message>
    <message>
        <source>More shuffle partitions alone</source>
        <translation>Solo más particiones de shuffle</translation>
    </message>
    <message>
        <source>Adaptive execution would merge them back, up to its advisory size.</source>
        <translation>La ejecución adaptativa volvería a fusionarlas, hasta su tamaño recomendado (advisory).</translation>
    </message>
    <message>
        <source>Use a sort-merge join</source>
        <translation>Usar un sort-merge join</translation>
    </message>
    <message>
        <source>A hash join&apos;s table cannot spill; a sort can.</source>
        <translation>La tabla de un hash join no admite spill; un ordenamiento sí.</translation>
    </message>
    <message>
        <source>memory outside the heap outgrew its allowance</source>
        <translation>la memoria fuera del heap superó su asignación</translation>
    </message>
    <message>
        <source>This memory lies outside the heap, and has a limit of its own.</source>
        <translation>Esta memoria está fuera del heap y tiene su propio límite.</translation>
    </message>
    <message>
        <source>It was the driver&apos;s Python process that ran out.</source>
        <translation>Fue el proceso de Python del driver el que se quedó sin memoria.</translation>
    </message>
    <message>
        <source>The JVM reported no error, so memory outside the heap took the sum past the limit.</source>
        <translation>La JVM no informó de ningún error, así que la memoria fuera del heap hizo que la suma superara el límite.</translation>
    </message>
    <message>
        <source>It is a JVM option, in %1.</source>
        <translation>Es una opción de la JVM, en %1.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Definir %1</translation>
    </message>
    <message>
        <source>The limit is now %1.</source>
        <translation>El límite actual es %1.</translation>
    </message>
    <message>
        <source>More heap or overhead</source>
        <translation>Más heap u overhead</translation>
    </message>
    <message>
        <source>Neither changes the limit that was crossed.</source>
        <translation>Ninguno cambia el límite que se superó.</translation>
    </message>
    <message>
        <source>Fetch large shuffle blocks to disk</source>
        <translation>Descargar a disco los bloques de shuffle grandes</translation>
    </message>
    <message>
        <source>Blocks in flight are held in direct memory; above this size they stream to disk instead.</source>
        <translation>Los bloques en tránsito se guardan en memoria directa; por encima de este tamaño van a disco.</translation>
    </message>
    <message>
        <source>Close the threads that the job opens, or raise the process limit</source>
        <translation>Cerrar los hilos que abre el job, o subir el límite de procesos</translation>
    </message>
    <message>
        <source>The operating system refused a thread: see ulimit -u, or the container&apos;s pids limit.</source>
        <translation>El sistema operativo denegó un hilo: revisa ulimit -u o el límite de pids del contenedor.</translation>
    </message>
    <message>
        <source>the Python code needs more than it was given</source>
        <translation>el código Python necesita más de lo que se le asignó</translation>
    </message>
    <message>
        <source>Python ran out on %1 different partitions.</source>
        <translation>Python se quedó sin memoria en %1 particiones distintas.</translation>
    </message>
    <message>
        <source>An allocation failed inside the Python worker.</source>
        <translation>Falló una asignación de memoria dentro del worker de Python.</translation>
    </message>
    <message>
        <source>The process that the kernel killed was Python.</source>
        <translation>El proceso que mató el kernel era Python.</translation>
    </message>
    <message>
        <source>Python&apos;s resident memory reached only %1.</source>
        <translation>La memoria residente de Python llegó solo a %1.</translation>
    </message>
    <message>
        <source>The stage runs Python workers, which live outside the heap but inside the container.</source>
        <translation>La etapa ejecuta workers de Python, que viven fuera del heap pero dentro del contenedor.</translation>
    </message>
    <message>
        <source>Task sizes and plans are in the event log.</source>
        <translation>Los tamaños de las tareas y los planes están en el log de eventos.</translation>
    </message>
    <message>
        <source>These logs name no failed task.</source>
        <translation>Estos logs no nombran ninguna tarea fallida.</translation>
    </message>
    <message>
        <source>Partition %1 holds %2, against a median of %3.</source>
        <translation>La partición %1 contiene %2, frente a una mediana de %3.</translation>
    </message>
    <message>
        <source>Partition %1 holds %2 records, against a median of %3.</source>
        <translation>La partición %1 contiene %2 registros, frente a una mediana de %3.</translation>
    </message>
    <message>
        <source>Inferred: what the parent stages wrote, less what the other tasks read.</source>
        <translation>Inferido: lo que escribieron las etapas padre menos lo que leyeron las demás tareas.</translation>
    </message>
    <message>
        <source>one partition holds about %1 the median</source>
        <translation>una partición contiene cerca de %1 la mediana</translation>
    </message>
    <message>
        <source>The failed partition is of ordinary size: %1 the median.</source>
        <translation>La partición fallida es de tamaño normal: %1 la mediana.</translation>
    </message>
    <message>
        <source>one partition fails while its siblings finish</source>
        <translation>una partición falla mientras las demás terminan</translation>
    </message>
    <message>
        <source>%1 of %2 partitions finished; partition %3 did not.</source>
        <translation>Terminaron %1 de %2 particiones; la partición %3 no.</translation>
    </message>
    <message>
        <source>%1 different partitions failed, not one.</source>
        <translation>Fallaron %1 particiones distintas, no una sola.</translation>
    </message>
    <message>
        <source>Too few tasks finished to compare with.</source>
        <translation>Terminaron muy pocas tareas para comparar.</translation>
    </message>
    <message>
        <source>Let adaptive execution split the hot partition</source>
        <translation>Dejar que la ejecución adaptativa divida la partición caliente</translation>
    </message>
    <message>
        <source>It splits only partitions above its threshold, now %1; this one holds %2. Pieces of %3 make about %4 tasks of it.</source>
        <translation>Solo divide las particiones que superan su umbral, ahora %1; esta contiene %2. En fragmentos de %3 salen unas %4 tareas.</translation>
    </message>
    <message>
        <source>Salt the join key</source>
        <translation>Aplicar un salt a la clave del join</translation>
    </message>
    <message>
        <source>This spreads the hot key over %1 partitions, and copies the other side as often. The rows are the same.</source>
        <translation>Esto reparte la clave caliente entre %1 particiones y copia el otro lado otras tantas veces. Las filas son las mismas.</translation>
    </message>
    <message>
        <source>Let the hot key&apos;s rows spill to disk</source>
        <translation>Permitir el spill a disco de las filas de la clave caliente</translation>
    </message>
    <message>
        <source>One key&apos;s rows stay on the heap until they number this many; after %1 they can spill.</source>
        <translation>Las filas de una clave siguen en el heap hasta alcanzar este número; a partir de %1 pueden volcarse a disco.</translation>
    </message>
    <message>
        <source>Even out the input before the heavy work</source>
        <translation>Equilibrar la entrada antes del trabajo pesado</translation>
    </message>
    <message>
        <source>One input split is far larger than the rest, as a gzip file or a large row group is.</source>
        <translation>Un split de entrada es mucho mayor que el resto, como ocurre con un archivo gzip o un row group grande.</translation>
    </message>
    <message>
        <source>The result loses that key&apos;s rows.</source>
        <translation>El resultado pierde las filas de esa clave.</translation>
    </message>
    <message>
        <source>Equal keys still meet in one partition, however many there are.</source>
        <translation>Las claves iguales siguen acabando en una partición, haya las que haya.</translation>
    </message>
    <message>
        <source>Each heap runs one task at a time.</source>
        <translation>Cada heap ejecuta una sola tarea a la vez.</translation>
    </message>
    <message>
        <source>%1 tasks share it at once</source>
        <translation>%1 tareas comparten la memoria a la vez</translation>
    </message>
    <message>
        <source>%1 partitions failed side by side, and each passed on a retry with the same heap.</source>
        <translation>%1 particiones fallaron en paralelo, y todas pasaron al reintentarlas con el mismo heap.</translation>
    </message>
    <message>
        <source>Tasks did not fail together.</source>
        <translation>Las tareas no fallaron juntas.</translation>
    </message>
    <message>
        <source>%1 tasks in a heap is ordinary.</source>
        <translation>%1 tareas en un heap es lo normal.</translation>
    </message>
    <message>
        <source>%1 is too little for ordinary work</source>
        <translation>con %1 no alcanza para un trabajo normal</translation>
    </message>
    <message>
        <source>Nothing stands out in the data, the plan or the settings.</source>
        <translation>Nada destaca en los datos, el plan ni los ajustes.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Pico memoria</translation>
    </message>
    <message>
        <source>GC time</source>
        <translation>Tiempo GC</translation>
    </message>
    <message>
        <source>Shuffle write</source>
        <translation>Escr. shuffle</translation>
    </message>
    <message>
        <source>Result size</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>This error is what is left when the driver&apos;s OutOfMemoryError is replaced on its way up.</source>
        <translation>Este error es lo que queda cuando el OutOfMemoryError del driver se sustituye por otro al propagarse.</translation>
    </message>
    <message>
        <source>Rerun with -XX:+ExitOnOutOfMemoryError in spark.driver.extraJavaOptions to see the real error.</source>
        <translation>Reejecuta con -XX:+ExitOnOutOfMemoryError en spark.driver.extraJavaOptions para ver el error real.</translation>
    </message>
    <message>
        <source>Spark caught the JVM&apos;s OutOfMemoryError and tried again, %1 times.</source>
        <translation>Spark capturó el OutOfMemoryError de la JVM y lo reintentó %1 veces.</translation>
    </message>
    <message>
        <source>An executor was killed with exit code 137 after its resident memory had come close to the container&apos;s %1.</source>
        <translation>Un executor fue terminado con el código de salida 137 después de que su memoria residente se acercara a los %1 del contenedor.</translation>
    </message>
    <message>
        <source>The node&apos;s kernel log (dmesg) or the pod&apos;s status would confirm the kill.</source>
        <translation>El log del kernel del nodo (dmesg) o el estado del pod confirmarían el kill.</translation>
    </message>
    <message>
        <source>Executors were killed with exit code 137 again and again in one stage, with no error from their JVMs.</source>
        <translation>Los executors fueron terminados con el código de salida 137 una y otra vez en una etapa, sin ningún error de sus JVM.</translation>
    </message>
    <message>
        <source>The lost executor&apos;s stderr and stdout would settle it, or else the node&apos;s kernel log.</source>
        <translation>El stderr y el stdout del executor perdido lo aclararían, o si no, el log del kernel del nodo.</translation>
    </message>
    <message>
        <source>Exit code 137 is any hard kill: a container limit, the hook after a heap failure, or someone else.</source>
        <translation>El código de salida 137 es cualquier kill forzado: el límite de un contenedor, el hook tras un fallo de heap o un tercero.</translation>
    </message>
    <message>
        <source>Exit code 143 is any polite kill. On YARN, a heap failure ends this way too.</source>
        <translation>El código de salida 143 es cualquier terminación ordenada. En YARN, un fallo de heap también acaba así.</translation>
    </message>
    <message>
        <source>A Python worker died: killed for memory, or crashed in native code.</source>
        <translation>Murió un worker de Python: lo mataron por memoria o se cayó en código nativo.</translation>
    </message>
    <message>
        <source>The node&apos;s kernel log would show a kill; spark.python.worker.faulthandler.enabled would show a crash.</source>
        <translation>El log del kernel del nodo mostraría un kill; spark.python.worker.faulthandler.enabled mostraría una caída.</translation>
    </message>
    <message>
        <source>The driver stopped answering: its heap, its container, or something other than memory.</source>
        <translation>El driver dejó de responder: por su heap, su contenedor o algo ajeno a la memoria.</translation>
    </message>
    <message>
        <source>The driver&apos;s own stdout, or its container&apos;s exit status, would settle it.</source>
        <translation>El stdout del propio driver, o el estado de salida de su contenedor, lo aclararía.</translation>
    </message>
    <message>
        <source>The executor fell silent after spending %1 of its time in garbage collection.</source>
        <translation>El executor dejó de responder tras pasar el %1 de su tiempo en recolección de basura.</translation>
    </message>
    <message>
        <source>An executor fell silent: long garbage collection, a frozen host or the network.</source>
        <translation>Un executor dejó de responder: una recolección de basura larga, un host congelado o la red.</translation>
    </message>
    <message>
        <source>An executor went away, and these logs do not say why.</source>
        <translation>Un executor desapareció, y estos logs no dicen por qué.</translation>
    </message>
    <message>
        <source>The logs stop while the driver was creating %1 tasks.</source>
        <translation>Los logs se cortan cuando el driver estaba creando %1 tareas.</translation>
    </message>
    <message>
        <source>The logs stop just as %1 of compressed results reached the driver. Its container or its heap may have run out.</source>
        <translation>Los logs se cortan justo al llegar al driver %1 de resultados comprimidos. Puede que se agotara su contenedor o su heap.</translation>
    </message>
    <message>
        <source>The logs stop before the application&apos;s end.</source>
        <translation>Los logs se cortan antes del final de la aplicación.</translation>
    </message>
    <message>
        <source>If it has ended since, open the rest of its logs.</source>
        <translation>Si ya terminó, abre el resto de sus logs.</translation>
    </message>
    <message>
        <source>No task or executor ran out of memory.</source>
        <translation>Ninguna tarea ni executor se quedó sin memoria.</translation>
    </message>
    <message>
        <source>Add the driver&apos;s log: a failure of the driver itself may show nowhere else.</source>
        <translation>Añade el log del driver: un fallo del propio driver puede no aparecer en ningún otro lugar.</translation>
    </message>
    <message>
        <source>No process ran out of memory.</source>
        <translation>Ningún proceso se quedó sin memoria.</translation>
    </message>
    <message>
        <source>Driver heap</source>
        <translation>Heap del driver</translation>
    </message>
    <message>
        <source>Result-size limit</source>
        <translation>Límite de resultado</translation>
    </message>
    <message>
        <source>Broadcast limit</source>
        <translation>Límite de broadcast</translation>
    </message>
    <message>
        <source>Driver container</source>
        <translation>Contenedor del driver</translation>
    </message>
    <message>
        <source>Driver native memory</source>
        <translation>Memoria nativa del driver</translation>
    </message>
    <message>
        <source>Executor heap</source>
        <translation>Heap del executor</translation>
    </message>
    <message>
        <source>Executor container</source>
        <translation>Contenedor del executor</translation>
    </message>
    <message>
        <source>Executor native memory</source>
        <translation>Memoria nativa del executor</translation>
    </message>
    <message>
        <source>Python worker</source>
        <translation>Worker de Python</translation>
    </message>
    <message>
        <source>No memory failure</source>
        <translation>Sin fallo de memoria</translation>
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
        <translation>Metadatos del driver</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Skew</translation>
    </message>
    <message>
        <source>Large partitions</source>
        <translation>Particiones grandes</translation>
    </message>
    <message>
        <source>Huge groups</source>
        <translation>Grupos enormes</translation>
    </message>
    <message>
        <source>Row explosion</source>
        <translation>Explosión de filas</translation>
    </message>
    <message>
        <source>Caching</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Too many cores</source>
        <translation>Exceso de núcleos</translation>
    </message>
    <message>
        <source>Python memory</source>
        <translation>Memoria de Python</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Undersized</source>
        <translation>Poca memoria</translation>
    </message>
    <message>
        <source>Cause unknown</source>
        <translation>Causa desconocida</translation>
    </message>
    <message>
        <source>High confidence</source>
        <translation>Confianza alta</translation>
    </message>
    <message>
        <source>Medium confidence</source>
        <translation>Confianza media</translation>
    </message>
    <message>
        <source>Low confidence</source>
        <translation>Confianza baja</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incompleta</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Interrumpida</translation>
    </message>
    <message>
        <source>Resubmitted</source>
        <translation>Reenviada</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>heap full</source>
        <translation>heap lleno</translation>
    </message>
    <message>
        <source>GC overhead limit</source>
        <translation>límite de overhead de GC</translation>
    </message>
    <message>
        <source>execution memory refused</source>
        <translation>memoria de ejecución denegada</translation>
    </message>
    <message>
        <source>2 GiB array limit</source>
        <translation>límite de 2 GiB por array</translation>
    </message>
    <message>
        <source>page allocation retried</source>
        <translation>asignación de página reintentada</translation>
    </message>
    <message>
        <source>direct memory full</source>
        <translation>memoria directa llena</translation>
    </message>
    <message>
        <source>Metaspace full</source>
        <translation>Metaspace lleno</translation>
    </message>
    <message>
        <source>no more threads</source>
        <translation>hilos agotados</translation>
    </message>
    <message>
        <source>native memory refused</source>
        <translation>memoria nativa denegada</translation>
    </message>
    <message>
        <source>container limit</source>
        <translation>límite del contenedor</translation>
    </message>
    <message>
        <source>virtual memory limit</source>
        <translation>límite de memoria virtual</translation>
    </message>
    <message>
        <source>result-size limit</source>
        <translation>límite de resultado</translation>
    </message>
    <message>
        <source>broadcast too large to build</source>
        <translation>broadcast demasiado grande para construirlo</translation>
    </message>
    <message>
        <source>broadcast limit</source>
        <translation>límite de broadcast</translation>
    </message>
    <message>
        <source>fatal error in the driver</source>
        <translation>error fatal en el driver</translation>
    </message>
    <message>
        <source>Python MemoryError</source>
        <translation>MemoryError de Python</translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation>código de salida %1</translation>
    </message>
    <message>
        <source>heartbeat timeout</source>
        <translation>timeout de heartbeat</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>conexión perdida</translation>
    </message>
    <message>
        <source>Python worker crashed</source>
        <translation>worker de Python caído</translation>
    </message>
    <message>
        <source>driver unreachable</source>
        <translation>driver inaccesible</translation>
    </message>
    <message>
        <source>GPU memory full</source>
        <translation>memoria de GPU llena</translation>
    </message>
    <message>
        <source>fetch failure</source>
        <translation>fallo de fetch</translation>
    </message>
    <message>
        <source>disk full</source>
        <translation>disco lleno</translation>
    </message>
    <message>
        <source>native crash</source>
        <translation>caída nativa</translation>
    </message>
    <message>
        <source>node lost or preempted</source>
        <translation>nodo perdido o reclamado</translation>
    </message>
    <message>
        <source>executor released</source>
        <translation>executor liberado</translation>
    </message>
    <message>
        <source>memory request refused</source>
        <translation>solicitud de memoria denegada</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>driver</translation>
    </message>
    <message>
        <source>executor %1</source>
        <translation>executor %1</translation>
    </message>
    <message>
        <source>event log</source>
        <translation>log de eventos</translation>
    </message>
    <message>
        <source>driver log</source>
        <translation>log del driver</translation>
    </message>
    <message>
        <source>executor logs</source>
        <translation>logs de executors</translation>
    </message>
    <message>
        <source>log excerpt</source>
        <translation>extracto de log</translation>
    </message>
    <message>
        <source>The driver&apos;s heap ran out</source>
        <translation>El driver agotó su heap</translation>
    </message>
    <message>
        <source>The driver&apos;s result-size limit stopped the job</source>
        <translation>El límite de resultado del driver detuvo el job</translation>
    </message>
    <message>
        <source>Spark&apos;s broadcast limit stopped the job</source>
        <translation>El límite de broadcast de Spark detuvo el job</translation>
    </message>
    <message>
        <source>The driver outgrew its container</source>
        <translation>El driver desbordó su contenedor</translation>
    </message>
    <message>
        <source>The driver&apos;s native memory ran out</source>
        <translation>El driver agotó su memoria nativa</translation>
    </message>
    <message>
        <source>A task ran out of heap</source>
        <translation>Una tarea se quedó sin heap</translation>
    </message>
    <message>
        <source>An executor&apos;s heap ran out</source>
        <translation>Un executor agotó su heap</translation>
    </message>
    <message>
        <source>An executor outgrew its container</source>
        <translation>Un executor desbordó su contenedor</translation>
    </message>
    <message>
        <source>An executor&apos;s native memory ran out</source>
        <translation>Un executor agotó su memoria nativa</translation>
    </message>
    <message>
        <source>A Python worker ran out of memory</source>
        <translation>Un worker de Python se quedó sin memoria</translation>
    </message>
    <message>
        <source>This may be memory, but these logs cannot tell</source>
        <translation>Puede ser la memoria, pero estos logs no permiten saberlo</translation>
    </message>
    <message>
        <source>The job failed, but not for lack of memory</source>
        <translation>El job falló, pero no por falta de memoria</translation>
    </message>
    <message>
        <source>The run succeeded with no memory failure</source>
        <translation>La ejecución terminó bien, sin fallos de memoria</translation>
    </message>
    <message>
        <source>No memory failure, as far as the logs go</source>
        <translation>Sin fallos de memoria, hasta donde llegan los logs</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>partición %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>items of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>First failure: %1.</source>
        <translation>Primer fallo: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more repeat it or follow from it.</source>
        <translation>
            <numerusform>%Ln más lo repite o deriva de él.</numerusform>
            <numerusform>Otros %Ln lo repiten o derivan de él.</numerusform>
        </translation>
    </message>
    <message>
        <source>Operator: %1.</source>
        <translation>Operador: %1.</translation>
    </message>
    <message>
        <source>Operator: %1, by %2.</source>
        <translation>Operador: %1, por %2.</translation>
    </message>
    <message>
        <source>Code: %1.</source>
        <translation>Código: %1.</translation>
    </message>
    <message>
        <source>%1 in stage %2</source>
        <translation>%1 en la etapa %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>what ran out, and why</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The application still ran to its end.</source>
        <translation>Aun así, la aplicación llegó a su fin.</translation>
    </message>
    <message>
        <source>A heap dump would show what filled the memory: add -XX:+HeapDumpOnOutOfMemoryError.</source>
        <translation>Un heap dump mostraría qué llenó la memoria: añade -XX:+HeapDumpOnOutOfMemoryError.</translation>
    </message>
    <message>
        <source>Add the event log to see why: it has each task&apos;s input and the query plans.</source>
        <translation>Añade el log de eventos para ver por qué: contiene la entrada de cada tarea y los planes de consulta.</translation>
    </message>
    <message>
        <source>That is not what %1 shows.</source>
        <translation>No es eso lo que muestra %1.</translation>
    </message>
    <message>
        <source>But another cause has stronger evidence.</source>
        <translation>Pero otra causa tiene evidencia más sólida.</translation>
    </message>
    <message>
        <source>Nothing to fix.</source>
        <translation>Nada que corregir.</translation>
    </message>
    <message>
        <source>That one (%1, %2) only follows from an earlier failure.</source>
        <translation>Ese (%1, %2) es solo consecuencia de un fallo anterior.</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Práctica: %1</translation>
    </message>
    <message>
        <source>The verdict is hidden. Work it out from the views.</source>
        <translation>El veredicto está oculto. Dedúcelo a partir de las vistas.</translation>
    </message>
    <message>
        <source>Select the first failure.</source>
        <translation>Selecciona el primer fallo.</translation>
    </message>
    <message>
        <source>Click the task that stands out in the histogram.</source>
        <translation>Haz clic en la tarea que destaca en el histograma.</translation>
    </message>
    <message>
        <source>Why did the data not fit?</source>
        <translation>¿Por qué no cupieron los datos?</translation>
    </message>
    <message>
        <source>Which change would you try first?</source>
        <translation>¿Qué cambio probarías primero?</translation>
    </message>
    <message>
        <source>The selection is not one task.</source>
        <translation>La selección no es una sola tarea.</translation>
    </message>
    <message>
        <source>That task read %1. One read far more.</source>
        <translation>Esa tarea leyó %1. Otra leyó mucho más.</translation>
    </message>
    <message>
        <source>The case file carries no lines of this log.</source>
        <translation>El archivo de caso no incluye líneas de este log.</translation>
    </message>
    <message>
        <source>%1 can no longer be read, or there is no room to unpack it.</source>
        <translation>Ya no se puede leer %1, o no hay espacio para descomprimirlo.</translation>
    </message>
    <message>
        <source>In local mode, tasks run in the driver and there is no container.</source>
        <translation>En modo local, las tareas se ejecutan en el driver y no hay contenedor.</translation>
    </message>
    <message>
        <source>The driver reported a heap of about %1: this was set after its JVM had started.</source>
        <translation>El driver informó de un heap de unos %1: esto se definió cuando su JVM ya había arrancado.</translation>
    </message>
    <message>
        <source>A standalone worker enforces no container. It matters only to a limit set outside Spark.</source>
        <translation>Un worker standalone no impone ningún contenedor. Solo importa para un límite definido fuera de Spark.</translation>
    </message>
    <message>
        <source>In client mode the driver has no container.</source>
        <translation>En modo client, el driver no tiene contenedor.</translation>
    </message>
    <message>
        <source>%1 overrides it.</source>
        <translation>%1 tiene prioridad.</translation>
    </message>
    <message>
        <source>This Spark version does not know it.</source>
        <translation>Esta versión de Spark no lo reconoce.</translation>
    </message>
    <message>
        <source>%1 is off.</source>
        <translation>%1 está desactivado.</translation>
    </message>
    <message>
        <source>Spark does not start with a heap under %1.</source>
        <translation>Spark no arranca con un heap menor que %1.</translation>
    </message>
    <message>
        <source>Container: %1, was %2.</source>
        <translation>Contenedor: %1; antes, %2.</translation>
    </message>
    <message>
        <source>A task&apos;s share: %1, was %2.</source>
        <translation>Cuota por tarea: %1; antes, %2.</translation>
    </message>
    <message>
        <source>The same work holds %1 more memory.</source>
        <translation>El mismo trabajo ocupa un %1 más de memoria.</translation>
    </message>
    <message>
        <source>The same work holds %1 less memory.</source>
        <translation>El mismo trabajo ocupa un %1 menos de memoria.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Runner-up: %1.</source>
        <translation>Segunda hipótesis: %1.</translation>
    </message>
    <message>
        <source>Fixes, in the order to try</source>
        <translation>Soluciones, en el orden en que probarlas</translation>
    </message>
    <message>
        <source>Would not help: %1.</source>
        <translation>No ayudaría: %1.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Fix checklist</source>
        <translation>Lista de soluciones</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Probado</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>%1 GiB-hours</source>
        <translation>%1 GiB-hora</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sin definir</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>No setting changed</source>
        <translation>Ningún ajuste cambió</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Memory held</source>
        <translation>Memoria ocupada</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Aplicación</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <translation>%1, intento %2</translation>
    </message>
    <message>
        <source>Try first: %1.</source>
        <translation>Prueba primero: %1.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Why the data did not fit</source>
        <translation>Por qué no cupieron los datos</translation>
    </message>
    <message>
        <source>Where the memory went</source>
        <translation>Adónde fue la memoria</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>The rerun</source>
        <translation>La reejecución</translation>
    </message>
    <message>
        <source>Step %1, %2</source>
        <translation>Paso %1, %2</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Tarea %1</translation>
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
        <translation>El nombre debe terminar en .html, .pdf, .md o .headroom.</translation>
    </message>
    <message>
        <source>That file is one of the logs.</source>
        <translation>Ese archivo es uno de los logs.</translation>
    </message>
    <message>
        <source>The stage has only %1 partitions, and every one failed.</source>
        <translation>La etapa solo tiene %1 particiones y todas fallaron.</translation>
    </message>
    <message>
        <source>The error speaks of memory, but names none of Spark&apos;s limits. It may come from a library or another service.</source>
        <translation>El error habla de memoria, pero no nombra ningún límite de Spark. Puede venir de una biblioteca o de otro servicio.</translation>
    </message>
    <message>
        <source>an error about memory</source>
        <translation>un error relacionado con la memoria</translation>
    </message>
    <message>
        <source>Exit code 134 is any abort: a crash in native code, or a native allocation that failed.</source>
        <translation>El código de salida 134 es cualquier aborto: un fallo en código nativo o una reserva de memoria nativa que no se pudo hacer.</translation>
    </message>
    <message>
        <source>Its task had read that much when it failed.</source>
        <translation>Eso había leído su tarea cuando falló.</translation>
    </message>
    <message>
        <source>That would mean:</source>
        <translation>Eso significaría:</translation>
    </message>
    <message>
        <source>Then needs %1 of %2: may fit.</source>
        <translation>Necesitaría %1 de %2: quizá quepa.</translation>
    </message>
    <message>
        <source>Then needs %1 of %2: fits.</source>
        <translation>Necesitaría %1 de %2: cabe.</translation>
    </message>
    <message>
        <source>Then needs %1 of %2: too much.</source>
        <translation>Necesitaría %1 de %2: no cabe.</translation>
    </message>
    <message>
        <source>These logs do not show the present heap. Try twice its size.</source>
        <translation>Estos logs no muestran el heap actual. Prueba con el doble.</translation>
    </message>
    <message>
        <source>Raise spark.executor.memory or spark.driver.memory, whichever process this was</source>
        <translation>Subir spark.executor.memory o spark.driver.memory, según cuál fuera el proceso</translation>
    </message>
    <message>
        <source>That is what the ledger adds up to, with room for what it cannot see.</source>
        <translation>Es lo que suma el desglose, con margen para lo que no puede ver.</translation>
    </message>
    <message>
        <source>The job would only run longer before it fails.</source>
        <translation>El job solo tardaría más en fallar.</translation>
    </message>
    <message>
        <source>%1 was measured outside the heap. This adds half as much again, and %2 for the JVM.</source>
        <translation>Se midieron %1 fuera del heap. Esto añade un 50 % más, y %2 para la JVM.</translation>
    </message>
    <message>
        <source>The container now leaves %1 beside the heap. Logs show that this was too little, not by how much.</source>
        <translation>El contenedor deja ahora %1 aparte del heap. Los logs muestran que no bastó, pero no cuánto faltó.</translation>
    </message>
    <message>
        <source>Give the driver&apos;s machine or container more memory</source>
        <translation>Dar más memoria a la máquina o al contenedor del driver</translation>
    </message>
    <message>
        <source>Give the application master more memory</source>
        <translation>Dar más memoria al application master</translation>
    </message>
    <message>
        <source>In client mode it is not the driver, and has settings of its own: spark.yarn.am.memory and spark.yarn.am.memoryOverhead.</source>
        <translation>En modo client no es el driver, y tiene sus propios ajustes: spark.yarn.am.memory y spark.yarn.am.memoryOverhead.</translation>
    </message>
    <message>
        <source>Raise %1 to %2</source>
        <translation>Subir %1 a %2</translation>
    </message>
    <message>
        <source>These logs do not show how large the whole result is. The driver&apos;s heap must hold it several times over.</source>
        <translation>Estos logs no muestran el tamaño del resultado completo. Debe caber varias veces en el heap del driver.</translation>
    </message>
    <message>
        <source>The JVM caps direct memory by its own option, and without that at the size of the heap.</source>
        <translation>La JVM limita la memoria directa con su propia opción y, sin ella, al tamaño del heap.</translation>
    </message>
    <message>
        <source>Put less on each GPU at once</source>
        <translation>Cargar menos a la vez en cada GPU</translation>
    </message>
    <message>
        <source>Raise spark.task.resource.gpu.amount, or shrink the batches. With RAPIDS beside another library, lower spark.rapids.memory.gpu.allocFraction.</source>
        <translation>Sube spark.task.resource.gpu.amount, o reduce los lotes. Si RAPIDS convive con otra biblioteca, baja spark.rapids.memory.gpu.allocFraction.</translation>
    </message>
    <message>
        <source>Only if the node&apos;s log or the pod&apos;s status shows a kill for memory.</source>
        <translation>Solo si el log del nodo o el estado del pod muestran una terminación por memoria.</translation>
    </message>
    <message>
        <source>Only if the process&apos;s own output shows a full heap.</source>
        <translation>Solo si la salida del propio proceso muestra un heap lleno.</translation>
    </message>
    <message>
        <source>No heap lifts this limit.</source>
        <translation>Ningún heap amplía este límite.</translation>
    </message>
    <message>
        <source>Keep every single value, row and block under 2 GiB</source>
        <translation>Mantener cada valor, fila y bloque por debajo de 2 GiB</translation>
    </message>
    <message>
        <source>Java cannot make a larger array. Divide the data before it reaches the frame that failed.</source>
        <translation>Java no puede crear un array mayor. Divide los datos antes de que lleguen al frame que falló.</translation>
    </message>
    <message>
        <source>The limit is divided among the executor&apos;s cores, and counts address space rather than memory in use.</source>
        <translation>El límite se reparte entre los núcleos del executor, y cuenta el espacio de direcciones, no la memoria en uso.</translation>
    </message>
    <message>
        <source>The JVM may fill it, which leaves little more room outside, at a higher price.</source>
        <translation>La JVM puede llenarlo, lo que deja poco más espacio fuera, a un precio mayor.</translation>
    </message>
    <message>
        <source>This stage runs under resource profile %1, which overrides the setting: ask for %2 there.</source>
        <translation>Esta etapa se ejecuta con el perfil de recursos %1, que prevalece sobre el ajuste: pide %2 ahí.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>two steps of one fix</comment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>One serialised object, often a task&apos;s whole result, must fit this buffer. It grows only as needed, and cannot be set to 2 GiB.</source>
        <translation>Un objeto serializado, a menudo todo el resultado de una tarea, debe caber en este búfer. Solo crece cuando hace falta, y no se puede poner en 2 GiB.</translation>
    </message>
    <message>
        <source>Return or store less in one piece</source>
        <translation>Devolver o guardar menos de una vez</translation>
    </message>
    <message>
        <source>More partitions make each task&apos;s result smaller. Writing from the executors returns nothing.</source>
        <translation>Con más particiones, el resultado de cada tarea es menor. Escribir desde los executors no devuelve nada.</translation>
    </message>
    <message>
        <source>It is a plain number of MiB, at most 2047.</source>
        <translation>Es un número de MiB sin unidad, como máximo 2047.</translation>
    </message>
    <message>
        <source>Send less inside each task</source>
        <translation>Enviar menos dentro de cada tarea</translation>
    </message>
    <message>
        <source>Data from parallelize or createDataFrame travels with its task. Give it more partitions, broadcast it, or read it from a file.</source>
        <translation>Los datos de parallelize o createDataFrame viajan con su tarea. Dales más particiones, envíalos por broadcast o léelos de un archivo.</translation>
    </message>
    <message>
        <source>Give the executors more local disk</source>
        <translation>Dar más disco local a los executors</translation>
    </message>
    <message>
        <source>Spills and shuffle files go to YARN&apos;s yarn.nodemanager.local-dirs. More executors on more nodes divide them.</source>
        <translation>Los spills y los archivos de shuffle van a yarn.nodemanager.local-dirs de YARN. Con más executors en más nodos, se reparten.</translation>
    </message>
    <message>
        <source>Spills and shuffle files go to spark.local.dir or SPARK_LOCAL_DIRS, on Kubernetes to a volume named spark-local-dir-*. More executors on more nodes divide them.</source>
        <translation>Los spills y los archivos de shuffle van a spark.local.dir o SPARK_LOCAL_DIRS; en Kubernetes, a un volumen llamado spark-local-dir-*. Con más executors en más nodos, se reparten.</translation>
    </message>
    <message>
        <source>Shuffle files are written to disk however large the heap is.</source>
        <translation>Los archivos de shuffle se escriben en disco por grande que sea el heap.</translation>
    </message>
    <message>
        <source>Send less in one message, or raise the receiver&apos;s limit</source>
        <translation>Enviar menos en un mensaje, o subir el límite del receptor</translation>
    </message>
    <message>
        <source>A Spark Connect server takes up to spark.connect.grpc.maxInboundMessageSize, and a client 128 MiB unless its channel sets grpc.max_receive_message_length. A single row is never divided.</source>
        <translation>Un servidor Spark Connect acepta hasta spark.connect.grpc.maxInboundMessageSize, y un cliente 128 MiB, salvo que su canal defina grpc.max_receive_message_length. Una fila nunca se divide.</translation>
    </message>
    <message>
        <source>Mend the error that the spill met</source>
        <translation>Corregir el error con el que topó el spill</translation>
    </message>
    <message>
        <source>Spark wraps any I/O error of a spill in its memory error. Check the local folders, and for too many open files raise ulimit -n.</source>
        <translation>Spark envuelve cualquier error de E/S de un spill en su error de memoria. Revisa las carpetas locales y, si hay demasiados archivos abiertos, sube ulimit -n.</translation>
    </message>
    <message>
        <source>Ask for a smaller container, or raise YARN&apos;s largest</source>
        <translation>Pedir un contenedor menor, o subir el máximo de YARN</translation>
    </message>
    <message>
        <source>Heap and overhead together must fit yarn.scheduler.maximum-allocation-mb and yarn.nodemanager.resource.memory-mb.</source>
        <translation>El heap y el overhead juntos deben caber en yarn.scheduler.maximum-allocation-mb y yarn.nodemanager.resource.memory-mb.</translation>
    </message>
    <message>
        <source>Give the heap at least 450 MiB, with a unit</source>
        <translation>Dar al heap al menos 450 MiB, con unidad</translation>
    </message>
    <message>
        <source>Write spark.driver.memory or spark.executor.memory as 1g or 512m: a bare number may be read as bytes.</source>
        <translation>Escribe spark.driver.memory o spark.executor.memory como 1g o 512m: un número sin unidad puede leerse como bytes.</translation>
    </message>
    <message>
        <source>Raise spark.sql.broadcastTimeout, or do not broadcast this table</source>
        <translation>Subir spark.sql.broadcastTimeout, o no hacer broadcast de esta tabla</translation>
    </message>
    <message>
        <source>The time includes computing the table. spark.sql.autoBroadcastJoinThreshold=-1 stops broadcasts that no hint asks for.</source>
        <translation>El tiempo incluye el cálculo de la tabla. spark.sql.autoBroadcastJoinThreshold=-1 evita los broadcasts que no pide ningún hint.</translation>
    </message>
    <message>
        <source>No operator, frame or size points to it.</source>
        <translation>Ningún operador, frame ni tamaño apunta a ello.</translation>
    </message>
    <message>
        <source>Limit certain</source>
        <translation>Límite seguro</translation>
    </message>
    <message>
        <source>Limit inferred</source>
        <translation>Límite inferido</translation>
    </message>
    <message>
        <source>Limit suspected</source>
        <translation>Límite posible</translation>
    </message>
    <message>
        <source>%1, cause inferred</source>
        <translation>%1, causa inferida</translation>
    </message>
    <message>
        <source>%1, cause suspected</source>
        <translation>%1, causa posible</translation>
    </message>
    <message>
        <source>a JVM</source>
        <translation>una JVM</translation>
    </message>
    <message>
        <source>Stage %1 also ran out of memory (%2), but its work was done on a retry.</source>
        <translation>La etapa %1 también se quedó sin memoria (%2), pero completó su trabajo en un reintento.</translation>
    </message>
    <message>
        <source>Memory also ran out at another time (%1), but the run went on.</source>
        <translation>La memoria también se agotó en otro momento (%1), pero la ejecución continuó.</translation>
    </message>
    <message>
        <source>A node ran short of memory and evicted a pod</source>
        <translation>Un nodo se quedó corto de memoria y desalojó un pod</translation>
    </message>
    <message>
        <source>YARN&apos;s application master outgrew its container</source>
        <translation>El application master de YARN desbordó su contenedor</translation>
    </message>
    <message>
        <source>A GPU&apos;s memory ran out</source>
        <translation>Se agotó la memoria de una GPU</translation>
    </message>
    <message>
        <source>The driver reached a fixed size limit (%1)</source>
        <translation>El driver alcanzó un límite de tamaño fijo (%1)</translation>
    </message>
    <message>
        <source>A task reached a fixed size limit (%1)</source>
        <translation>Una tarea alcanzó un límite de tamaño fijo (%1)</translation>
    </message>
    <message>
        <source>A process ran out of memory</source>
        <translation>Un proceso se quedó sin memoria</translation>
    </message>
    <message>
        <source>The text does not name the process. This is the one that usually does such work.</source>
        <translation>El texto no nombra el proceso. Este es el que suele hacer ese trabajo.</translation>
    </message>
    <message>
        <source>An executor was killed with exit code 137 after RocksDB had taken %1 outside its heap.</source>
        <translation>Un executor fue terminado con el código de salida 137 después de que RocksDB ocupara %1 fuera de su heap.</translation>
    </message>
    <message>
        <source>The GC log ends in full collections that leave %1 of a %2 heap in use.</source>
        <translation>El log de GC acaba con recolecciones completas que dejan en uso %1 de un heap de %2.</translation>
    </message>
    <message>
        <source>can spill, so not counted</source>
        <translation>admite spill, así que no cuenta</translation>
    </message>
    <message>
        <source>%1 tasks × %2</source>
        <translation>%1 tareas × %2</translation>
    </message>
    <message>
        <source>%1 · measured</source>
        <translation>%1 · medido</translation>
    </message>
    <message>
        <source>%1 · inferred</source>
        <translation>%1 · inferido</translation>
    </message>
    <message>
        <source>%1 · assumed</source>
        <translation>%1 · supuesto</translation>
    </message>
    <message>
        <source>Rewrite NOT IN as NOT EXISTS, or a left_anti join</source>
        <translation>Reescribir NOT IN como NOT EXISTS o como un join left_anti</translation>
    </message>
    <message>
        <source>Spark broadcasts the subquery of NOT IN whatever its size. NOT EXISTS can use a sort-merge join.</source>
        <translation>Spark envía por broadcast la subconsulta de NOT IN sea cual sea su tamaño. NOT EXISTS puede usar un sort-merge join.</translation>
    </message>
    <message>
        <source>The rows are the same only if no key is null.</source>
        <translation>Las filas solo son las mismas si ninguna clave es nula.</translation>
    </message>
    <message>
        <source>Spark has no other plan for this join.</source>
        <translation>Spark no tiene otro plan para este join.</translation>
    </message>
    <message>
        <source>Give the join an equality to match on</source>
        <translation>Dar al join una condición de igualdad</translation>
    </message>
    <message>
        <source>Without one, Spark compares every pair of rows and holds one side whole. For a range, also join on a bucket of the value.</source>
        <translation>Sin ella, Spark compara todos los pares de filas y retiene un lado entero. Para un rango, añade al join un bucket del valor.</translation>
    </message>
    <message>
        <source>Spark compares its threshold with an estimate from the files. In memory the table is many times larger. A hint in the code overrides this setting.</source>
        <translation>Spark compara su umbral con una estimación basada en los archivos. En memoria, la tabla es muchas veces mayor. Un hint en el código prevalece sobre este ajuste.</translation>
    </message>
    <message>
        <source>A broadcast takes %1 in memory, and every heap holds a copy.</source>
        <translation>Un broadcast ocupa %1 en memoria, y cada heap guarda una copia.</translation>
    </message>
    <message>
        <source>Every process holds a broadcast variable whole.</source>
        <translation>Cada proceso guarda entera una variable de broadcast.</translation>
    </message>
    <message>
        <source>The job cached %1 datasets one after another, and never unpersisted them.</source>
        <translation>El job guardó en caché %1 datasets, uno tras otro, y nunca les hizo unpersist.</translation>
    </message>
    <message>
        <source>each round caches data that is never released</source>
        <translation>cada ronda guarda en caché datos que nunca se liberan</translation>
    </message>
    <message>
        <source>A cached partition is one block, and this one passed 2 GiB.</source>
        <translation>Una partición en caché es un solo bloque, y este superó los 2 GiB.</translation>
    </message>
    <message>
        <source>a partition is too large for it</source>
        <translation>una partición es demasiado grande para caber</translation>
    </message>
    <message>
        <source>Cached blocks took %1 of one heap.</source>
        <translation>Los bloques en caché ocuparon %1 de un heap.</translation>
    </message>
    <message>
        <source>Call unpersist() at the end of each round</source>
        <translation>Llamar a unpersist() al final de cada ronda</translation>
    </message>
    <message>
        <source>Spark keeps a cached DataFrame, and its plan, until it is told to let go.</source>
        <translation>Spark conserva un DataFrame en caché, y su plan, hasta que se le pide liberarlo.</translation>
    </message>
    <message>
        <source>Build a DataFrame&apos;s cache %1 rows at a time</source>
        <translation>Construir la caché de un DataFrame en lotes de %1 filas</translation>
    </message>
    <message>
        <source>Each batch is built whole on the heap before Spark counts it, at any storage level.</source>
        <translation>Cada lote se construye entero en el heap antes de que Spark lo cuente, con cualquier nivel de almacenamiento.</translation>
    </message>
    <message>
        <source>One join key&apos;s rows</source>
        <translation>Filas de una clave de join</translation>
    </message>
    <message>
        <source>Hash join table</source>
        <translation>Tabla de hash join</translation>
    </message>
    <message>
        <source>More partitions</source>
        <translation>Más particiones</translation>
    </message>
    <message>
        <source>The model and its statistics are as large for a small partition as for a large one.</source>
        <translation>El modelo y sus estadísticas ocupan lo mismo con una partición pequeña que con una grande.</translation>
    </message>
    <message>
        <source>The JVM&apos;s resident memory reached %1, with a heap of %2.</source>
        <translation>La memoria residente de la JVM llegó a %1, con un heap de %2.</translation>
    </message>
    <message>
        <source>A node that runs short evicts first the pods that use more than they asked for.</source>
        <translation>Un nodo escaso de memoria desaloja primero los pods que usan más de lo que pidieron.</translation>
    </message>
    <message>
        <source>the node was short, and the pod may have asked for too little</source>
        <translation>al nodo le faltaba memoria, y puede que el pod pidiera muy poca</translation>
    </message>
    <message>
        <source>The trace shows where memory ran out: %1.</source>
        <translation>La traza muestra dónde se agotó la memoria: %1.</translation>
    </message>
    <message>
        <source>The job that was running belongs to: %1.</source>
        <translation>El job en curso corresponde a: %1.</translation>
    </message>
    <message>
        <source>Memory ran out while one key&apos;s rows were being held.</source>
        <translation>La memoria se agotó mientras se retenían las filas de una clave.</translation>
    </message>
    <message>
        <source>One of the last plans has %1 operators; the first had %2.</source>
        <translation>Uno de los últimos planes tiene %1 operadores; el primero tenía %2.</translation>
    </message>
    <message>
        <source>Stop Spark from inferring filters</source>
        <translation>Impedir que Spark infiera filtros</translation>
    </message>
    <message>
        <source>This helps if the trace has frames about constraints, whose number grows with every alias of a column.</source>
        <translation>Ayuda si la traza tiene frames sobre restricciones (constraints), cuyo número crece con cada alias de una columna.</translation>
    </message>
    <message>
        <source>A batch now holds up to %1 rows: this is %2 smaller.</source>
        <translation>Un lote contiene ahora hasta %1 filas: este es %2 menor.</translation>
    </message>
    <message>
        <source>A batch now holds a whole partition.</source>
        <translation>Un lote contiene ahora una partición entera.</translation>
    </message>
    <message>
        <source>Direct memory, where Arrow builds its batches, is capped at %1.</source>
        <translation>La memoria directa, donde Arrow construye sus lotes, está limitada a %1.</translation>
    </message>
    <message>
        <source>The JVM builds each batch for Python whole, with a fixed number of rows.</source>
        <translation>La JVM construye entero cada lote para Python, con un número fijo de filas.</translation>
    </message>
    <message>
        <source>a batch of rows for Python is too large</source>
        <translation>un lote de filas para Python es demasiado grande</translation>
    </message>
    <message>
        <source>Python took %1 outside the heap</source>
        <translation>Python ocupó %1 fuera del heap</translation>
    </message>
    <message>
        <source>Python workers</source>
        <translation>Workers de Python</translation>
    </message>
    <message>
        <source>Python&apos;s resident memory reached %1.</source>
        <translation>La memoria residente de Python llegó a %1.</translation>
    </message>
    <message>
        <source>One column of a batch asked for %1.</source>
        <translation>Una columna de un lote pidió %1.</translation>
    </message>
    <message>
        <source>This function gets each group whole.</source>
        <translation>Esta función recibe cada grupo entero.</translation>
    </message>
    <message>
        <source>Smaller Arrow batches</source>
        <translation>Lotes de Arrow más pequeños</translation>
    </message>
    <message>
        <source>each row group goes whole to one task</source>
        <translation>cada row group va entero a una tarea</translation>
    </message>
    <message>
        <source>%1 of the %2 finished tasks read no record.</source>
        <translation>%1 de las %2 tareas terminadas no leyeron ningún registro.</translation>
    </message>
    <message>
        <source>One task read %1, although a split is at most %2.</source>
        <translation>Una tarea leyó %1, aunque un split ocupa como máximo %2.</translation>
    </message>
    <message>
        <source>The reader&apos;s batch of rows</source>
        <translation>Lote de filas del lector</translation>
    </message>
    <message>
        <source>The vectorized reader holds a fixed number of rows at once, however long they are.</source>
        <translation>El lector vectorizado retiene un número fijo de filas a la vez, por largas que sean.</translation>
    </message>
    <message>
        <source>a batch of long values does not fit the reader</source>
        <translation>un lote de valores largos no cabe en el lector</translation>
    </message>
    <message>
        <source>Read %1 rows at a time</source>
        <translation>Leer %1 filas cada vez</translation>
    </message>
    <message>
        <source>Read row by row</source>
        <translation>Leer fila a fila</translation>
    </message>
    <message>
        <source>The reader then holds one row, and is slower.</source>
        <translation>Así el lector retiene una sola fila, y es más lento.</translation>
    </message>
    <message>
        <source>A batch is as large in a small partition as in a large one.</source>
        <translation>Un lote ocupa lo mismo en una partición pequeña que en una grande.</translation>
    </message>
    <message>
        <source>Row groups being read</source>
        <translation>Row groups en lectura</translation>
    </message>
    <message>
        <source>Smaller splits, or a repartition</source>
        <translation>Splits más pequeños, o un repartition</translation>
    </message>
    <message>
        <source>A row group is never divided, and is read before any repartition.</source>
        <translation>Un row group nunca se divide, y se lee antes de cualquier repartition.</translation>
    </message>
    <message>
        <source>The failed task had read %1 for its first record.</source>
        <translation>La tarea fallida había leído %1 para su primer registro.</translation>
    </message>
    <message>
        <source>The stage reads a source that Spark cannot divide among tasks.</source>
        <translation>La etapa lee una fuente que Spark no puede repartir entre tareas.</translation>
    </message>
    <message>
        <source>A task read up to %1, as stored.</source>
        <translation>Una tarea leyó hasta %1, en tamaño almacenado.</translation>
    </message>
    <message>
        <source>Use fewer partitions</source>
        <translation>Usar menos particiones</translation>
    </message>
    <message>
        <source>Spark keeps a record for every task, and a size for every pair of a map task and a partition.</source>
        <translation>Spark guarda un registro por tarea, y un tamaño por cada par de tarea map y partición.</translation>
    </message>
    <message>
        <source>The tasks of a job that collects no rows returned %1, as accumulators do.</source>
        <translation>Las tareas de un job que no hace collect de filas devolvieron %1, como ocurre con los acumuladores.</translation>
    </message>
    <message>
        <source>The driver of a stream ran out, and no trace shows what it was doing.</source>
        <translation>El driver de un stream se quedó sin memoria, y ninguna traza muestra qué hacía.</translation>
    </message>
    <message>
        <source>A task&apos;s code and data take %1.</source>
        <translation>El código y los datos de una tarea ocupan %1.</translation>
    </message>
    <message>
        <source>Each task keeps several blocks in flight, and takes one of up to 200 MiB into memory whole.</source>
        <translation>Cada tarea mantiene varios bloques en tránsito, y carga entero en memoria uno de hasta 200 MiB.</translation>
    </message>
    <message>
        <source>Shuffle blocks in flight lie outside the heap.</source>
        <translation>Los bloques de shuffle en tránsito están fuera del heap.</translation>
    </message>
    <message>
        <source>shuffle blocks in flight filled it</source>
        <translation>los bloques de shuffle en tránsito llenaron la memoria</translation>
    </message>
    <message>
        <source>Each task keeps its first %1 rows in order, and cannot spill them.</source>
        <translation>Cada tarea guarda en orden sus primeras %1 filas, y no puede hacer spill de ellas.</translation>
    </message>
    <message>
        <source>These logs hold too few progress reports to show whether the state grows.</source>
        <translation>Estos logs tienen muy pocos informes de progreso para saber si el estado crece.</translation>
    </message>
    <message>
        <source>The state stays at about %1 rows.</source>
        <translation>El estado se mantiene en unas %1 filas.</translation>
    </message>
    <message>
        <source>The state grew from %1 to %2 rows in %3 batches.</source>
        <translation>El estado creció de %1 a %2 filas en %3 lotes.</translation>
    </message>
    <message>
        <source>The watermark has removed no row.</source>
        <translation>El watermark no ha eliminado ninguna fila.</translation>
    </message>
    <message>
        <source>The query has no watermark, and no row was ever removed.</source>
        <translation>La consulta no tiene watermark, y nunca se eliminó ninguna fila.</translation>
    </message>
    <message>
        <source>the stream&apos;s state grows with every batch</source>
        <translation>el estado del stream crece con cada lote</translation>
    </message>
    <message>
        <source>RocksDB&apos;s buffers and caches</source>
        <translation>Búferes y cachés de RocksDB</translation>
    </message>
    <message>
        <source>RocksDB keeps write buffers and a cache for each state partition, outside the heap and without a limit.</source>
        <translation>RocksDB mantiene búferes de escritura y una caché por partición de estado, fuera del heap y sin límite.</translation>
    </message>
    <message>
        <source>The last progress report gives %1 for the state.</source>
        <translation>El último informe de progreso indica %1 para el estado.</translation>
    </message>
    <message>
        <source>RocksDB&apos;s native memory outgrew the overhead</source>
        <translation>la memoria nativa de RocksDB superó el overhead</translation>
    </message>
    <message>
        <source>Put a limit on RocksDB&apos;s memory</source>
        <translation>Limitar la memoria de RocksDB</translation>
    </message>
    <message>
        <source>All state stores of an executor then share one budget, which must fit the overhead beside the JVM&apos;s own needs.</source>
        <translation>Así todos los almacenes de estado de un executor comparten un presupuesto, que debe caber en el overhead junto con lo que necesita la propia JVM.</translation>
    </message>
    <message>
        <source>Give the state a timeout</source>
        <translation>Dar un timeout al estado</translation>
    </message>
    <message>
        <source>A key stays until the update function or a timeout removes it.</source>
        <translation>Una clave permanece hasta que la elimina la función de actualización o un timeout.</translation>
    </message>
    <message>
        <source>A key that comes back later starts afresh.</source>
        <translation>Una clave que vuelve más tarde empieza de cero.</translation>
    </message>
    <message>
        <source>Keep the state in RocksDB</source>
        <translation>Guardar el estado en RocksDB</translation>
    </message>
    <message>
        <source>It then lies on disk instead of the heap. A checkpoint fixes its state store, so this needs a new checkpoint folder.</source>
        <translation>Así reside en disco y no en el heap. Un checkpoint fija su almacén de estado, por lo que hace falta una carpeta de checkpoint nueva.</translation>
    </message>
    <message>
        <source>With a new checkpoint, the stream starts again without its state.</source>
        <translation>Con un checkpoint nuevo, el stream vuelve a empezar sin su estado.</translation>
    </message>
    <message>
        <source>Let a watermark or a timeout remove old state</source>
        <translation>Dejar que un watermark o un timeout eliminen el estado antiguo</translation>
    </message>
    <message>
        <source>Only this stops the growth. The event time must be among the keys, or for a join in its condition, and complete output mode removes nothing.</source>
        <translation>Solo esto detiene el crecimiento. El tiempo de evento debe estar entre las claves o, en un join, en su condición, y el modo de salida complete no elimina nada.</translation>
    </message>
    <message>
        <source>Rows that arrive after the watermark are dropped, and a key that comes back with another time counts as new.</source>
        <translation>Las filas que llegan después del watermark se descartan, y una clave que vuelve con otro tiempo cuenta como nueva.</translation>
    </message>
    <message>
        <source>An executor keeps the state of all its partitions, and the checkpoint fixes their number.</source>
        <translation>Un executor guarda el estado de todas sus particiones, y el checkpoint fija su número.</translation>
    </message>
    <message>
        <source>The state has %1 rows of about %2 each.</source>
        <translation>El estado tiene %1 filas de unos %2 cada una.</translation>
    </message>
    <message>
        <source>The stage keeps a stream&apos;s state in the heap.</source>
        <translation>La etapa guarda el estado de un stream en el heap.</translation>
    </message>
    <message>
        <source>the stream&apos;s state is steady, but too large for it</source>
        <translation>el estado del stream es estable, pero demasiado grande para caber</translation>
    </message>
    <message>
        <source>Objects that no log names</source>
        <translation>Objetos que ningún log nombra</translation>
    </message>
    <message>
        <source>The buffer of a single row passed 2 GiB.</source>
        <translation>El búfer de una sola fila superó los 2 GiB.</translation>
    </message>
    <message>
        <source>single rows are too large</source>
        <translation>hay filas individuales demasiado grandes</translation>
    </message>
    <message>
        <source>Memory ran out while the buffer of a single row was growing.</source>
        <translation>La memoria se agotó mientras crecía el búfer de una sola fila.</translation>
    </message>
    <message>
        <source>A task put more into one buffer than Java or Spark allows.</source>
        <translation>Una tarea puso en un búfer más de lo que permiten Java o Spark.</translation>
    </message>
    <message>
        <source>An operator could not get memory for its rows, even after spilling.</source>
        <translation>Un operador no pudo obtener memoria para sus filas, ni siquiera tras hacer spill.</translation>
    </message>
    <message>
        <source>Make this code keep less at a time</source>
        <translation>Hacer que este código retenga menos a la vez</translation>
    </message>
    <message>
        <source>Spark can neither count nor spill the job&apos;s own objects. Work through an iterator instead of a list, and load shared data once for each process.</source>
        <translation>Spark no puede contar los objetos propios del job ni hacer spill de ellos. Usa un iterador en vez de una lista, y carga los datos compartidos una vez por proceso.</translation>
    </message>
    <message>
        <source>An open file buffers up to a row group.</source>
        <translation>Un archivo abierto guarda en búfer hasta un row group.</translation>
    </message>
    <message>
        <source>%1 lets each open file buffer %2.</source>
        <translation>%1 permite que cada archivo abierto guarde %2 en búfer.</translation>
    </message>
    <message>
        <source>each task buffers a very large row group</source>
        <translation>cada tarea guarda en búfer un row group muy grande</translation>
    </message>
    <message>
        <source>Write row groups of %1</source>
        <translation>Escribir row groups de %1</translation>
    </message>
    <message>
        <source>A writer keeps a whole row group in the heap before it writes any of it.</source>
        <translation>Un escritor guarda un row group entero en el heap antes de empezar a escribirlo.</translation>
    </message>
    <message>
        <source>%1 lets each task keep %2 files open.</source>
        <translation>%1 permite que cada tarea mantenga %2 archivos abiertos.</translation>
    </message>
    <message>
        <source>The task kept a file open for each partition that it had met.</source>
        <translation>La tarea mantuvo un archivo abierto por cada partición que había encontrado.</translation>
    </message>
    <message>
        <source>Open output files</source>
        <translation>Archivos de salida abiertos</translation>
    </message>
    <message>
        <source>Parquet counted %1 open writers in one heap.</source>
        <translation>Parquet contó %1 escritores abiertos en un heap.</translation>
    </message>
    <message>
        <source>each task keeps many output files open</source>
        <translation>cada tarea mantiene abiertos muchos archivos de salida</translation>
    </message>
    <message>
        <source>Write one file at a time</source>
        <translation>Escribir un solo archivo a la vez</translation>
    </message>
    <message>
        <source>This is the default: Spark then sorts a task&apos;s rows by partition, and closes each file before the next.</source>
        <translation>Es el valor por defecto: Spark ordena las filas de una tarea por partición y cierra cada archivo antes del siguiente.</translation>
    </message>
    <message>
        <source>Spark and the JVM</source>
        <translation>Spark y la JVM</translation>
    </message>
    <message>
        <source>What a Spark process holds before any work.</source>
        <translation>Lo que ocupa un proceso de Spark antes de empezar a trabajar.</translation>
    </message>
    <message>
        <source>The JVM, with its heap</source>
        <translation>La JVM, con su heap</translation>
    </message>
    <message>
        <source>A JVM takes up to its heap, and some more for its code and threads.</source>
        <translation>Una JVM ocupa hasta su heap, y algo más para su código y sus hilos.</translation>
    </message>
    <message>
        <source>The JVM&apos;s resident memory reached %1.</source>
        <translation>La memoria residente de la JVM llegó a %1.</translation>
    </message>
    <message>
        <source>Kept from earlier work</source>
        <translation>Retenido de trabajo anterior</translation>
    </message>
    <message>
        <source>What stays in the heap rose steadily from %1 to %2.</source>
        <translation>Lo que permanece en el heap subió de forma constante de %1 a %2.</translation>
    </message>
    <message>
        <source>something is kept from each job or batch</source>
        <translation>algo se retiene de cada job o lote</translation>
    </message>
    <message>
        <source>Release what each round keeps</source>
        <translation>Liberar lo que retiene cada ronda</translation>
    </message>
    <message>
        <source>Look for caches, broadcast variables, temporary views and lists that a loop or a batch adds to. A heap dump shows which.</source>
        <translation>Busca cachés, variables de broadcast, vistas temporales y listas que crezcan con un bucle o un lote. Un heap dump muestra cuáles.</translation>
    </message>
    <message>
        <source>These logs show what held the memory, but not how much.</source>
        <translation>Estos logs muestran qué ocupó la memoria, pero no cuánta.</translation>
    </message>
    <message>
        <source>Nothing here holds memory that it cannot give back.</source>
        <translation>Aquí nada retiene memoria que no pueda devolver.</translation>
    </message>
    <message>
        <source>Needs %1; the limit is %2.</source>
        <translation>Necesita %1; el límite es %2.</translation>
    </message>
    <message>
        <source>Needs %1.</source>
        <translation>Necesita %1.</translation>
    </message>
    <message>
        <source>Entries of unknown size come on top.</source>
        <translation>A esto se suman las entradas de tamaño desconocido.</translation>
    </message>
    <message>
        <source>Stage %1, the tightest</source>
        <translation>Etapa %1, la más justa</translation>
    </message>
    <message>
        <source>What needed the heap</source>
        <translation>Qué necesitó el heap</translation>
    </message>
    <message>
        <source>What needed the memory</source>
        <translation>Qué necesitó la memoria</translation>
    </message>
    <message>
        <source>Above 2,000 partitions, Spark sees a block&apos;s true size only from that threshold up.</source>
        <translation>Con más de 2000 particiones, Spark solo ve el tamaño real de un bloque a partir de ese umbral.</translation>
    </message>
    <message>
        <source>Join the heaviest keys apart from the rest</source>
        <translation>Hacer aparte el join de las claves más pesadas</translation>
    </message>
    <message>
        <source>A sort-merge join holds all of one key&apos;s rows. Find those keys. For those that both sides have, use an inner join that broadcasts the side with fewer rows, and add it to the join of the rest.</source>
        <translation>Un sort-merge join retiene todas las filas de una clave. Localiza esas claves. Para las que estén en ambos lados, usa un inner join con broadcast del lado con menos filas, y añádelo al join del resto.</translation>
    </message>
    <message>
        <source>Count or rank the values approximately</source>
        <translation>Contar u ordenar los valores de forma aproximada</translation>
    </message>
    <message>
        <source>If the job needs only their number or a percentile, a sketch of a few kilobytes replaces the values.</source>
        <translation>Si el job solo necesita su número o un percentil, un sketch de unos pocos kilobytes sustituye a los valores.</translation>
    </message>
    <message>
        <source>Counts are off by about 5%, and percentiles are estimates.</source>
        <translation>Los conteos se desvían cerca de un 5 %, y los percentiles son estimaciones.</translation>
    </message>
    <message>
        <source>Each key then has one combined value, not a list.</source>
        <translation>Cada clave pasa a tener un solo valor combinado, no una lista.</translation>
    </message>
    <message>
        <source>Each row&apos;s window then covers only a part of its key.</source>
        <translation>La ventana de cada fila pasa a cubrir solo una parte de su clave.</translation>
    </message>
    <message>
        <source>Drop the right side&apos;s duplicates before the join</source>
        <translation>Eliminar los duplicados del lado derecho antes del join</translation>
    </message>
    <message>
        <source>A semi or anti join asks only whether a match exists, so one row for each value of the joined columns gives the same result.</source>
        <translation>Un semi join o un anti join solo comprueba si existe una coincidencia, así que una fila por cada valor de las columnas del join da el mismo resultado.</translation>
    </message>
    <message>
        <source>Set the hot key aside, if it is a placeholder</source>
        <translation>Apartar la clave caliente, si es un valor de relleno</translation>
    </message>
    <message>
        <source>A key this heavy is often null, 0 or -1. Count the rows of each key first, and decide whether its rows are needed.</source>
        <translation>Una clave tan pesada suele ser null, 0 o -1. Cuenta primero las filas de cada clave y decide si las suyas hacen falta.</translation>
    </message>
    <message>
        <source>Array functions give the totals without making a row for each element. For a sequence, work from its bounds.</source>
        <translation>Las funciones de array dan los totales sin crear una fila por elemento. Para una secuencia, parte de sus extremos.</translation>
    </message>
    <message>
        <source>Rows with an empty or null array stay in the result.</source>
        <translation>Las filas con un array vacío o nulo se quedan en el resultado.</translation>
    </message>
    <message>
        <source>Aggregate one side to a row for each key, or join on more columns</source>
        <translation>Agregar un lado a una fila por clave, o hacer el join por más columnas</translation>
    </message>
    <message>
        <source>A key that repeats on both sides gives every pair of its rows.</source>
        <translation>Una clave que se repite en ambos lados genera todos los pares de sus filas.</translation>
    </message>
    <message>
        <source>The result has fewer rows. Check whether the pairs were meant.</source>
        <translation>El resultado tiene menos filas. Comprueba si los pares eran intencionados.</translation>
    </message>
    <message>
        <source>A repartition before the join</source>
        <translation>Un repartition antes del join</translation>
    </message>
    <message>
        <source>The join shuffles its inputs again, by its own keys.</source>
        <translation>El join vuelve a hacer shuffle de sus entradas, por sus propias claves.</translation>
    </message>
    <message>
        <source>Limit what one batch takes</source>
        <translation>Limitar lo que toma un lote</translation>
    </message>
    <message>
        <source>Give the source maxFilesPerTrigger, or for Kafka maxOffsetsPerTrigger. The checkpoint has already fixed the failed batch, so that one runs again as it was unless you start from a new checkpoint.</source>
        <translation>Define en la fuente maxFilesPerTrigger, o maxOffsetsPerTrigger para Kafka. El checkpoint ya fijó el lote fallido, así que ese se repite tal cual, salvo que empieces con un checkpoint nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>Take %n file(s) in each batch</source>
        <translation>
            <numerusform>Tomar %n archivo en cada lote</numerusform>
            <numerusform>Tomar %n archivos en cada lote</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the largest rows smaller</source>
        <translation>Reducir las filas más grandes</translation>
    </message>
    <message>
        <source>Spark holds each row whole, several times over. Drop unused columns early, and cut long arrays, strings and binaries into several rows.</source>
        <translation>Spark retiene cada fila entera, y varias veces. Quita cuanto antes las columnas sin uso, y divide en varias filas los arrays, cadenas y binarios largos.</translation>
    </message>
    <message>
        <source>A row is never divided.</source>
        <translation>Una fila nunca se divide.</translation>
    </message>
    <message>
        <source>Run fewer tasks at once in each heap</source>
        <translation>Ejecutar menos tareas a la vez en cada heap</translation>
    </message>
    <message>
        <source>Raise spark.task.cpus, or on YARN and Kubernetes lower spark.executor.cores. These logs do not show how many run now.</source>
        <translation>Sube spark.task.cpus o, en YARN y Kubernetes, baja spark.executor.cores. Estos logs no muestran cuántas se ejecutan ahora.</translation>
    </message>
    <message>
        <source>Each task then has %1 the memory.</source>
        <translation>Así cada tarea tiene %1 la memoria.</translation>
    </message>
    <message>
        <source>Cut the data into more partitions</source>
        <translation>Dividir los datos en más particiones</translation>
    </message>
    <message>
        <source>Give the reader a larger minPartitions, or repartition before the heavy work.</source>
        <translation>Da al lector un minPartitions mayor, o reparticiona antes del trabajo pesado.</translation>
    </message>
    <message>
        <source>A Hive table is split by Hadoop, which does not read Spark&apos;s maxPartitionBytes.</source>
        <translation>Una tabla de Hive la divide Hadoop, que no lee el maxPartitionBytes de Spark.</translation>
    </message>
    <message>
        <source>A connector cuts its own input: see Iceberg&apos;s read.split.target-size, or Kafka&apos;s minPartitions.</source>
        <translation>Un conector divide su propia entrada: revisa read.split.target-size de Iceberg, o minPartitions de Kafka.</translation>
    </message>
    <message>
        <source>Raise spark.sql.shuffle.partitions, and with adaptive execution lower spark.sql.adaptive.advisoryPartitionSizeInBytes too. For RDD code, give the operation a number of partitions.</source>
        <translation>Sube spark.sql.shuffle.partitions y, con ejecución adaptativa, baja también spark.sql.adaptive.advisoryPartitionSizeInBytes. En código RDD, pasa a la operación un número de particiones.</translation>
    </message>
    <message>
        <source>Stop adaptive execution from merging the partitions</source>
        <translation>Impedir que la ejecución adaptativa fusione las particiones</translation>
    </message>
    <message>
        <source>It goes by compressed sizes, and merged %1 partitions into %2.</source>
        <translation>Se guía por los tamaños comprimidos, y fusionó %1 particiones en %2.</translation>
    </message>
    <message>
        <source>A stream takes its shuffle partitions from its checkpoint, so this needs a new checkpoint folder, and starts without state.</source>
        <translation>Un stream toma sus particiones de shuffle de su checkpoint, así que necesita una carpeta de checkpoint nueva y empieza sin estado.</translation>
    </message>
    <message>
        <source>Do not gather all rows in one partition</source>
        <translation>No reunir todas las filas en una partición</translation>
    </message>
    <message>
        <source>A repartition(1), or a window or an aggregate without a key, sends everything to one task, whatever the settings.</source>
        <translation>Un repartition(1), o una ventana o una agregación sin clave, lo envía todo a una sola tarea, sean cuales sean los ajustes.</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>tamaño desconocido</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a size by itself</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 of the shuffle&apos;s %2 partitions are empty: there are very few keys.</source>
        <translation>%1 de las %2 particiones del shuffle están vacías: hay muy pocas claves.</translation>
    </message>
    <message>
        <source>One task&apos;s rows alone take %1.</source>
        <translation>Solo las filas de una tarea ya ocupan %1.</translation>
    </message>
    <message>
        <source>Different partitions failed together, %1 at a time in one heap.</source>
        <translation>Fallaron juntas varias particiones distintas, %1 a la vez en un heap.</translation>
    </message>
    <message>
        <source>The logs do not show how large a row is.</source>
        <translation>Los logs no muestran cuánto ocupa una fila.</translation>
    </message>
    <message>
        <source>A row takes %1 on average.</source>
        <translation>Una fila ocupa %1 en promedio.</translation>
    </message>
    <message>
        <source>This is no streaming query.</source>
        <translation>No es una consulta de streaming.</translation>
    </message>
    <message>
        <source>one batch took all the input that was waiting</source>
        <translation>un lote tomó toda la entrada pendiente</translation>
    </message>
    <message>
        <source>These logs hold no progress report of the stream.</source>
        <translation>Estos logs no contienen ningún informe de progreso del stream.</translation>
    </message>
    <message>
        <source>The stream died in its first batch, before any progress report.</source>
        <translation>El stream murió en su primer lote, antes de cualquier informe de progreso.</translation>
    </message>
    <message>
        <source>That batch took %1 files.</source>
        <translation>Ese lote tomó %1 archivos.</translation>
    </message>
    <message>
        <source>The failed batch has %1 rows or more; no earlier one had over %2.</source>
        <translation>El lote fallido tiene %1 filas o más; ninguno anterior pasó de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n batch(es) finished before this one.</source>
        <translation>
            <numerusform>Terminó %n lote antes de este.</numerusform>
            <numerusform>Terminaron %n lotes antes de este.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of %1 tasks reads about %2, which is %3 as rows, and has %4 of execution memory.</source>
        <translation>Cada una de las %1 tareas lee unos %2, que son %3 como filas, y tiene %4 de memoria de ejecución.</translation>
    </message>
    <message>
        <source>A task reads %1. By the exchange&apos;s own figures, rows are %2 as large in memory.</source>
        <translation>Una tarea lee %1. Según las cifras del propio exchange, las filas ocupan %2 ese tamaño en memoria.</translation>
    </message>
    <message>
        <source>A task reads %1. Rows are taken to be %2 to %3 as large in memory.</source>
        <translation>Una tarea lee %1. Se supone que las filas ocupan de %2 a %3 ese tamaño en memoria.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a holder of memory, and its size</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>hash table limit</source>
        <translation>límite de la tabla hash</translation>
    </message>
    <message>
        <source>memory page limit</source>
        <translation>límite de página de memoria</translation>
    </message>
    <message>
        <source>reader batch too large</source>
        <translation>lote del lector demasiado grande</translation>
    </message>
    <message>
        <source>compressed class space full</source>
        <translation>compressed class space lleno</translation>
    </message>
    <message>
        <source>off-heap pool full</source>
        <translation>pool off-heap lleno</translation>
    </message>
    <message>
        <source>evicted from a node short of memory</source>
        <translation>desalojado de un nodo escaso de memoria</translation>
    </message>
    <message>
        <source>a spill could not be written</source>
        <translation>no se pudo escribir un spill</translation>
    </message>
    <message>
        <source>Kryo&apos;s buffer limit</source>
        <translation>límite del búfer de Kryo</translation>
    </message>
    <message>
        <source>RPC message limit</source>
        <translation>límite de mensaje RPC</translation>
    </message>
    <message>
        <source>gRPC message limit</source>
        <translation>límite de mensaje gRPC</translation>
    </message>
    <message>
        <source>shuffle block over 2 GiB</source>
        <translation>bloque de shuffle de más de 2 GiB</translation>
    </message>
    <message>
        <source>broadcast timeout</source>
        <translation>timeout de broadcast</translation>
    </message>
    <message>
        <source>heap setting refused</source>
        <translation>ajuste de heap rechazado</translation>
    </message>
    <message>
        <source>Wide rows</source>
        <translation>Filas anchas</translation>
    </message>
    <message>
        <source>Unsplit input</source>
        <translation>Entrada indivisible</translation>
    </message>
    <message>
        <source>Too many buffers</source>
        <translation>Demasiados búferes</translation>
    </message>
    <message>
        <source>Growing state</source>
        <translation>Estado creciente</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Backlog</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>Tamaño del modelo</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Lector</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Escritor</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordenamiento</translation>
    </message>
    <message>
        <source>Aggregate</source>
        <translation>Agregación</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Join</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a SQL operator</comment>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Generated rows</source>
        <translation>Filas generadas</translation>
    </message>
    <message>
        <source>Shuffle blocks in flight</source>
        <translation>Bloques de shuffle en tránsito</translation>
    </message>
    <message>
        <source>Cached data</source>
        <translation>Datos en caché</translation>
    </message>
    <message>
        <source>Collected results</source>
        <translation>Resultados de collect</translation>
    </message>
    <message>
        <source>Query plan</source>
        <translation>Plan de consulta</translation>
    </message>
    <message>
        <source>The driver&apos;s bookkeeping</source>
        <translation>Metadatos del driver</translation>
    </message>
    <message>
        <source>Streaming state</source>
        <translation>Estado de streaming</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Tu código</translation>
    </message>
    <message>
        <source>Native memory</source>
        <translation>Memoria nativa</translation>
    </message>
    <message>
        <source>The tasks&apos; own objects</source>
        <translation>Objetos propios de las tareas</translation>
    </message>
    <message>
        <source>Keep the other options that it has.</source>
        <translation>Conserva las demás opciones que tenga.</translation>
    </message>
    <message>
        <source>Turn off YARN&apos;s check of virtual memory, or loosen it</source>
        <translation>Desactiva o relaja la comprobación de memoria virtual de YARN</translation>
    </message>
    <message>
        <source>It counts address space, of which a JVM reserves far more than it uses. In yarn-site.xml, set yarn.nodemanager.vmem-check-enabled to false, or raise yarn.nodemanager.vmem-pmem-ratio.</source>
        <translation>Cuenta espacio de direcciones, del que una JVM reserva mucho más de lo que usa. En yarn-site.xml, pon yarn.nodemanager.vmem-check-enabled en false o sube yarn.nodemanager.vmem-pmem-ratio.</translation>
    </message>
    <message>
        <source>Make the plan shallower, or the threads&apos; stacks larger</source>
        <translation>Haz el plan menos profundo o las pilas de los hilos más grandes</translation>
    </message>
    <message>
        <source>A long lineage or a deeply nested expression is walked by recursion. Checkpoint the lineage, or add -Xss16m to the JVM options of the process that failed.</source>
        <translation>Un linaje largo o una expresión muy anidada se recorre por recursión. Haz un checkpoint del linaje o añade -Xss16m a las opciones de JVM del proceso que falló.</translation>
    </message>
    <message>
        <source>These are runs of two different jobs, so one says nothing about the other</source>
        <translation>Son ejecuciones de dos jobs distintos, así que una no dice nada de la otra</translation>
    </message>
    <message>
        <source>A task failed on every attempt, and its last executor was killed with exit code 137. That is usually the container&apos;s limit, but on YARN a heap failure can end so too.</source>
        <translation>Una tarea falló en todos sus intentos y su último executor terminó con el código de salida 137. Suele ser el límite del contenedor, pero en YARN un fallo de heap también puede acabar así.</translation>
    </message>
    <message>
        <source>There is not enough memory to show %1.</source>
        <translation>No hay memoria suficiente para mostrar %1.</translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation>desbordamiento de pila</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>Tasks kept %1 of %2 cores busy: %3 core-hours stood idle.</source>
        <translation>Las tareas mantuvieron ocupados %1 de %2 núcleos: quedaron sin usar %3 horas de núcleo.</translation>
    </message>
    <message>
        <source>What seems to be the same %1 is read %2 times, first in stage %3 and last in stage %4.</source>
        <translation>Lo que parecen los mismos %1 se lee %2 veces, la primera en la etapa %3 y la última en la etapa %4.</translation>
    </message>
    <message>
        <source>No memory failure yet, but %1</source>
        <translation>Aún sin fallo de memoria, pero %1</translation>
    </message>
    <message>
        <source>No memory failure: %1</source>
        <translation>Sin fallo de memoria: %1</translation>
    </message>
    <message>
        <source>Input shrank by %1.</source>
        <translation>La entrada se redujo un %1.</translation>
    </message>
    <message>
        <source>Input grew by %1.</source>
        <translation>La entrada creció un %1.</translation>
    </message>
    <message>
        <source>Input grew by at least %1.</source>
        <translation>La entrada creció al menos un %1.</translation>
    </message>
    <message>
        <source>%1 was set to %2.</source>
        <translation>%1 se definió como %2.</translation>
    </message>
    <message>
        <source>%1 is no longer set.</source>
        <translation>%1 ya no está definido.</translation>
    </message>
    <message>
        <source>%1 changed.</source>
        <translation>%1 cambió.</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 pasó de %2 a %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n more setting(s) changed.</source>
        <translation>
            <numerusform>Cambió %n ajuste más.</numerusform>
            <numerusform>Cambiaron %n ajustes más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan gained %1.</source>
        <translation>El plan incorporó %1.</translation>
    </message>
    <message>
        <source>The plan lost %1.</source>
        <translation>El plan perdió %1.</translation>
    </message>
    <message>
        <source>May have run out</source>
        <translation>Quizá sin memoria</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>En aumento</translation>
    </message>
    <message>
        <source>the driver&apos;s heap of %1</source>
        <translation>el heap de %1 del driver</translation>
    </message>
    <message>
        <source>the executors&apos; heap of %1</source>
        <translation>el heap de %1 de los executors</translation>
    </message>
    <message>
        <source>the driver&apos;s container of %1</source>
        <translation>el contenedor de %1 del driver</translation>
    </message>
    <message>
        <source>the executors&apos; container of %1</source>
        <translation>el contenedor de %1 de los executors</translation>
    </message>
    <message>
        <source>the result limit of %1</source>
        <translation>el límite de resultado de %1</translation>
    </message>
    <message>
        <source>What stays alive</source>
        <translation>Lo que sigue vivo</translation>
    </message>
    <message>
        <source>%1: grows by %2 a run.</source>
        <translation>%1: crece %2 por ejecución.</translation>
    </message>
    <message>
        <source>%1: grows with the input.</source>
        <translation>%1: crece con la entrada.</translation>
    </message>
    <message>
        <source>It will pass %1 at %2 the latest input.</source>
        <translation>Superará %1 con %2 la última entrada.</translation>
    </message>
    <message>
        <source>It will pass %1, although the input does not grow with it.</source>
        <translation>Superará %1, aunque la entrada no crece a la par.</translation>
    </message>
    <message numerus="yes">
        <source>At this pace, that is about %n run(s) from now.</source>
        <translation>
            <numerusform>A este ritmo, será dentro de %n ejecución, más o menos.</numerusform>
            <numerusform>A este ritmo, será dentro de unas %n ejecuciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>The latest run ran out of memory.</source>
        <translation>La última ejecución se quedó sin memoria.</translation>
    </message>
    <message>
        <source>An outlook takes three complete runs with the same plan, cores and partitions.</source>
        <translation>Una previsión requiere tres ejecuciones completas con el mismo plan, núcleos y particiones.</translation>
    </message>
    <message>
        <source>No holder of memory is growing towards a limit.</source>
        <translation>Nada de lo que ocupa memoria crece hacia un límite.</translation>
    </message>
    <message>
        <source>%1 rows arrived for the table, in %2 when compressed.</source>
        <translation>Llegaron %1 filas para la tabla, que comprimidas ocupaban %2.</translation>
    </message>
    <message>
        <source>%1 records</source>
        <translation>%1 registros</translation>
    </message>
    <message>
        <source>at %1 the input</source>
        <translation>con %1 la entrada</translation>
    </message>
    <message numerus="yes">
        <source>in about %n run(s)</source>
        <translation>
            <numerusform>en aprox. %n ejecución</numerusform>
            <numerusform>en unas %n ejecuciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Latest run: %1.</source>
        <translation>Última ejecución: %1.</translation>
    </message>
    <message>
        <source>It could save %1 a run.</source>
        <translation>Podría ahorrar %1 por ejecución.</translation>
    </message>
    <message>
        <source>The last %1 of its %2 runs:</source>
        <translation>Las últimas %1 de sus %2 ejecuciones:</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>Suficiente</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>How much memory it needs</source>
        <translation>Cuánta memoria necesita</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Sampled every %1, the heap was never above %2, garbage included.</source>
        <translation>Con muestras cada %1, el heap nunca pasó de %2, basura incluida.</translation>
    </message>
    <message>
        <source>A collection left %1 in the heap.</source>
        <translation>Una recolección dejó %1 en el heap.</translation>
    </message>
    <message>
        <source>A full collection left %1 alive.</source>
        <translation>Una recolección completa dejó %1 de objetos vivos.</translation>
    </message>
    <message>
        <source>By the GC log, no more than %1 was alive at once.</source>
        <translation>Según el log de GC, nunca hubo más de %1 de objetos vivos a la vez.</translation>
    </message>
    <message>
        <source>These logs do not show this process&apos;s sizes.</source>
        <translation>Estos logs no muestran los tamaños de este proceso.</translation>
    </message>
    <message>
        <source>%1: about %2, which must fit Spark&apos;s own pool. That takes a heap of %3.</source>
        <translation>%1: unos %2, que deben caber en el pool de Spark. Eso requiere un heap de %3.</translation>
    </message>
    <message>
        <source>%1: about %2. With the rest, that takes a heap of %3.</source>
        <translation>%1: unos %2. Con lo demás, eso requiere un heap de %3.</translation>
    </message>
    <message>
        <source>The heap was full, and tasks spent %1 of their time in garbage collection.</source>
        <translation>El heap estaba lleno, y las tareas pasaron el %1 de su tiempo en recolección de basura.</translation>
    </message>
    <message>
        <source>Alive after a full collection</source>
        <translation>Vivo tras una recolección completa</translation>
    </message>
    <message>
        <source>The kill came before the peak, so the logs show only that the container must be larger.</source>
        <translation>El kill llegó antes del pico, así que los logs solo muestran que el contenedor debe ser mayor.</translation>
    </message>
    <message>
        <source>The limit that was crossed is not the heap: see the fixes.</source>
        <translation>El límite que se superó no es el heap: consulta las soluciones.</translation>
    </message>
    <message>
        <source>No heap would do: the need grows for as long as the job runs.</source>
        <translation>Ningún heap bastaría: la necesidad crece mientras el job siga en marcha.</translation>
    </message>
    <message>
        <source>It needs more than %1, but the logs do not show how much. A run that passes, with a GC log, would.</source>
        <translation>Necesita más de %1, pero los logs no muestran cuánto. Lo mostraría una ejecución correcta con un log de GC.</translation>
    </message>
    <message>
        <source>Stages that never ran are not counted.</source>
        <translation>No se cuentan las etapas que no llegaron a ejecutarse.</translation>
    </message>
    <message>
        <source>What it holds was still growing when the logs ended.</source>
        <translation>Lo que retiene seguía creciendo cuando terminaron los logs.</translation>
    </message>
    <message>
        <source>Samples %1 apart, in %2 of work, are too few to make the heap smaller. A GC log (-Xlog:gc) would tell.</source>
        <translation>Las muestras cada %1, en %2 de trabajo, son muy pocas para reducir el heap. Un log de GC (-Xlog:gc) lo aclararía.</translation>
    </message>
    <message>
        <source>The heap was never measured. A GC log (-Xlog:gc) would show whether less would do.</source>
        <translation>El heap nunca se midió. Un log de GC (-Xlog:gc) mostraría si bastaría con menos.</translation>
    </message>
    <message>
        <source>The heap also caps Arrow&apos;s direct memory, which was not measured. Set spark.executor.processTreeMetrics.enabled.</source>
        <translation>El heap también limita la memoria directa de Arrow, que no se midió. Activa spark.executor.processTreeMetrics.enabled.</translation>
    </message>
    <message>
        <source>An event log does not show whether the driver survived its last job. Add the driver&apos;s log.</source>
        <translation>Un log de eventos no muestra si el driver sobrevivió a su último job. Añade el log del driver.</translation>
    </message>
    <message>
        <source>The logs do not reach the end of the work, so its need is not known.</source>
        <translation>Los logs no llegan al final del trabajo, así que no se sabe cuánto necesita.</translation>
    </message>
    <message>
        <source>Python or native code may be using the container&apos;s free part, so the container stays. Set spark.executor.processTreeMetrics.enabled to measure it.</source>
        <translation>Puede que Python o el código nativo usen la parte libre del contenedor, así que este no cambia. Activa spark.executor.processTreeMetrics.enabled para medirlo.</translation>
    </message>
    <message>
        <source>A GC log (-Xlog:gc) would allow a closer answer.</source>
        <translation>Un log de GC (-Xlog:gc) permitiría una respuesta más precisa.</translation>
    </message>
    <message>
        <source>Tasks spent %1 of their time in garbage collection.</source>
        <translation>Las tareas pasaron el %1 de su tiempo en recolección de basura.</translation>
    </message>
    <message>
        <source>Ran out</source>
        <translation>Sin memoria</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Justo</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Adecuado</translation>
    </message>
    <message>
        <source>Roomy</source>
        <translation>Holgado</translation>
    </message>
    <message>
        <source>Margin unknown</source>
        <translation>Margen desconocido</translation>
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
        <translation>Mantén el heap de %1 en su contenedor de %2.</translation>
    </message>
    <message>
        <source>The same heap in a container of %1 would do, instead of %2.</source>
        <translation>Bastaría el mismo heap en un contenedor de %1, en vez de %2.</translation>
    </message>
    <message>
        <source>A heap of %1 in a container of %2 would do, instead of %3 in %4.</source>
        <translation>Bastaría un heap de %1 en un contenedor de %2, en vez de %3 en %4.</translation>
    </message>
    <message>
        <source>The change saves %1 in a run like this.</source>
        <translation>El cambio ahorra %1 en una ejecución como esta.</translation>
    </message>
    <message>
        <source>The change costs %1 in a run as long as this.</source>
        <translation>El cambio cuesta %1 en una ejecución de esta duración.</translation>
    </message>
    <message>
        <source>the driver&apos;s container is nearly full, and needs %1</source>
        <translation>el contenedor del driver está casi lleno y necesita %1</translation>
    </message>
    <message>
        <source>the executors&apos; containers are nearly full, and need %1</source>
        <translation>los contenedores de los executors están casi llenos y necesitan %1</translation>
    </message>
    <message>
        <source>the driver&apos;s heap of %1 is nearly full, and %2 would be safe</source>
        <translation>el heap de %1 del driver está casi lleno, y lo seguro sería %2</translation>
    </message>
    <message>
        <source>the executors&apos; heap of %1 is nearly full, and %2 would be safe</source>
        <translation>el heap de %1 de los executors está casi lleno, y lo seguro sería %2</translation>
    </message>
    <message>
        <source>a heap of %1 would do, but the container still needs %2</source>
        <translation>bastaría un heap de %1, pero el contenedor sigue necesitando %2</translation>
    </message>
    <message>
        <source>the driver would do with a heap of %1 instead of %2</source>
        <translation>al driver le bastaría un heap de %1 en vez de %2</translation>
    </message>
    <message>
        <source>the executors would do with a heap of %1 instead of %2</source>
        <translation>a los executors les bastaría un heap de %1 en vez de %2</translation>
    </message>
    <message>
        <source>the driver&apos;s heap of %1 is enough</source>
        <translation>el heap de %1 del driver es suficiente</translation>
    </message>
    <message>
        <source>the executors&apos; heap of %1 is enough</source>
        <translation>el heap de %1 de los executors es suficiente</translation>
    </message>
    <message>
        <source>Does not fit: this is what ran out.</source>
        <translation>No cabe: esto es lo que se agotó.</translation>
    </message>
    <message>
        <source>These logs cannot say whether it fits.</source>
        <translation>Estos logs no permiten saber si cabe.</translation>
    </message>
    <message>
        <source>Does not fit: it needs a heap of about %1, and %2 would be safe.</source>
        <translation>No cabe: necesita un heap de unos %1, y lo seguro sería %2.</translation>
    </message>
    <message>
        <source>Does not fit the container: %1 lives beside the heap.</source>
        <translation>No cabe en el contenedor: hay %1 fuera del heap.</translation>
    </message>
    <message>
        <source>May fit, but only a heap of %1 is known to be safe.</source>
        <translation>Quizá quepa, pero solo consta que es seguro un heap de %1.</translation>
    </message>
    <message>
        <source>May fit, while the heap is not full: %1 lives beside it.</source>
        <translation>Quizá quepa, mientras el heap no se llene: hay %1 fuera de él.</translation>
    </message>
    <message>
        <source>The heap fits, but what lives beside it was not measured.</source>
        <translation>El heap cabe, pero no se midió lo que hay fuera de él.</translation>
    </message>
    <message>
        <source>Fits: a heap of %1 would do.</source>
        <translation>Cabe: bastaría un heap de %1.</translation>
    </message>
    <message>
        <source>Container: %1.</source>
        <translation>Contenedor: %1.</translation>
    </message>
    <message>
        <source>A task&apos;s share: %1.</source>
        <translation>Cuota por tarea: %1.</translation>
    </message>
    <message>
        <source>As it ran:</source>
        <translation>Tal como se ejecutó:</translation>
    </message>
    <message>
        <source>The overhead is %1, or %2 of the heap.</source>
        <translation>El overhead es de %1, el %2 del heap.</translation>
    </message>
    <message>
        <source>Python and native work usually needs 15 to 25% or more.</source>
        <translation>El trabajo en Python o nativo suele necesitar del 15 al 25%, o más.</translation>
    </message>
    <message>
        <source>Memory beside the heap</source>
        <translation>Memoria fuera del heap</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation>etapa %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>tras %1</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1 leídos</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>tarea %1</translation>
    </message>
    <message>
        <source>executor lost</source>
        <translation>executor perdido</translation>
    </message>
    <message>
        <source>job aborted</source>
        <translation>job abortado</translation>
    </message>
    <message>
        <source>process</source>
        <translation>proceso</translation>
    </message>
    <message numerus="yes">
        <source>%Ln executor(s) lost</source>
        <translation>
            <numerusform>%Ln executor perdido</numerusform>
            <numerusform>%Ln executors perdidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more task(s) failed</source>
        <translation>
            <numerusform>%Ln tarea fallida más</numerusform>
            <numerusform>%Ln tareas fallidas más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fetch failure(s)</source>
        <translation>
            <numerusform>%Ln fallo de fetch</numerusform>
            <numerusform>%Ln fallos de fetch</numerusform>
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
            <numerusform>Según %Ln recolección del log de GC.</numerusform>
            <numerusform>Según %Ln recolecciones del log de GC.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of %Ln sample(s) is the peak of a task or a stage, drawn at its end.</source>
        <translation>
            <numerusform>Hay %Ln muestra: el pico de una tarea o una etapa, dibujado a su término.</numerusform>
            <numerusform>Cada una de las %Ln muestras es el pico de una tarea o una etapa, dibujado a su término.</numerusform>
        </translation>
    </message>
    <message>
        <source>The state is one executor&apos;s share of what the stream reported.</source>
        <translation>El estado es la parte que corresponde a un executor de lo que informó el stream.</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>Residente</translation>
    </message>
    <message>
        <source>Used heap</source>
        <translation>Heap usado</translation>
    </message>
    <message>
        <source>Left by GC</source>
        <translation>Tras el GC</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Almacenamiento</translation>
    </message>
    <message>
        <source>Stream state</source>
        <translation>Estado del stream</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>tabla %1</translation>
    </message>
    <message>
        <source>files %1</source>
        <translation>archivos %1</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>estado %1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>pico %1</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>spill %1</translation>
    </message>
    <message numerus="yes">
        <source>Small partitions were merged in %n shuffle(s).</source>
        <translation>
            <numerusform>Se fusionaron particiones pequeñas en %n shuffle.</numerusform>
            <numerusform>Se fusionaron particiones pequeñas en %n shuffles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skewed partitions were split in %n shuffle(s).</source>
        <translation>
            <numerusform>Se dividieron particiones con skew en %n shuffle.</numerusform>
            <numerusform>Se dividieron particiones con skew en %n shuffles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage %1 spilled %2 of memory, which took %3 on disk.</source>
        <translation>La etapa %1 hizo spill de %2 de memoria, que ocuparon %3 en disco.</translation>
    </message>
    <message>
        <source>Tasks spilled %1 of memory. On disk it takes less.</source>
        <translation>Las tareas hicieron spill de %1 de memoria. En disco ocupa menos.</translation>
    </message>
    <message>
        <source>Spill (memory)</source>
        <translation>Spill (memoria)</translation>
    </message>
    <message>
        <source>Spill (disk)</source>
        <translation>Spill (disco)</translation>
    </message>
    <message>
        <source>This is Headroom&apos;s verdict too.</source>
        <translation>Este es también el veredicto de Headroom.</translation>
    </message>
    <message>
        <source>The logs give this some support.</source>
        <translation>Los logs lo respaldan en parte.</translation>
    </message>
    <message>
        <source>The logs speak against this.</source>
        <translation>Los logs lo contradicen.</translation>
    </message>
    <message>
        <source>The logs show nothing for or against this.</source>
        <translation>Los logs no muestran nada a favor ni en contra.</translation>
    </message>
    <message>
        <source>No setting changed, so the code or the data did.</source>
        <translation>Ningún ajuste cambió, así que cambiaron el código o los datos.</translation>
    </message>
    <message>
        <source>These logs show no changed setting.</source>
        <translation>Estos logs no muestran ningún ajuste cambiado.</translation>
    </message>
    <message numerus="yes">
        <source>Changed: %1 and %Ln more.</source>
        <translation>
            <numerusform>Cambios: %1 y %Ln más.</numerusform>
            <numerusform>Cambios: %1 y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed: %1.</source>
        <translation>Cambios: %1.</translation>
    </message>
    <message>
        <source>Headroom predicted that this would fit.</source>
        <translation>Headroom predijo que cabría.</translation>
    </message>
    <message>
        <source>Headroom predicted that this would not fit.</source>
        <translation>Headroom predijo que no cabría.</translation>
    </message>
    <message>
        <source>That came true.</source>
        <translation>Así fue.</translation>
    </message>
    <message>
        <source>That was wrong.</source>
        <translation>Se equivocó.</translation>
    </message>
    <message>
        <source>This is Headroom&apos;s fix “%1”, whose outcome it could not predict.</source>
        <translation>Esta es la solución “%1” de Headroom, cuyo resultado no podía predecir.</translation>
    </message>
    <message>
        <source>Select the error itself: a red task, a row of the Failure tab, or its line in the log.</source>
        <translation>Selecciona el error en sí: una tarea roja, una fila de la pestaña Fallo o su línea en el log.</translation>
    </message>
    <message>
        <source>This join ran out of memory. Keep it alive by changing only the heap.</source>
        <translation>Este join se quedó sin memoria. Haz que sobreviva cambiando solo el heap.</translation>
    </message>
    <message>
        <source>That works, and is the dearest way. Only 0.6 of the heap beyond 300 MiB is Spark&apos;s pool, and the overhead grows along.</source>
        <translation>Funciona, y es la forma más cara. El pool de Spark es solo 0,6 veces la parte del heap que excede los 300 MiB, y el overhead crece a la par.</translation>
    </message>
    <message>
        <source>Each running task builds its own table. Halving the tasks does what doubling the heap does, but takes twice as long.</source>
        <translation>Cada tarea en curso construye su propia tabla. Reducir las tareas a la mitad equivale a duplicar el heap, pero tarda el doble.</translation>
    </message>
    <message>
        <source>More partitions make each table smaller, and cost no memory. This works as long as the keys are even.</source>
        <translation>Más particiones reducen cada tabla y no cuestan memoria. Funciona mientras las claves estén bien repartidas.</translation>
    </message>
    <message>
        <source>What a task holds is the input divided by the partitions. Let them grow together, and the heap can stay.</source>
        <translation>Lo que retiene una tarea es la entrada dividida entre las particiones. Si crecen juntas, el heap puede quedarse igual.</translation>
    </message>
    <message>
        <source>With that input, 4 cores and 64 partitions, reach the smallest container that fits.</source>
        <translation>Con esa entrada, 4 núcleos y 64 particiones, encuentra el menor contenedor en el que quepa.</translation>
    </message>
    <message>
        <source>The container is the heap plus the overhead: a tenth of the heap, and at least 384 MiB. That sum is what you pay for.</source>
        <translation>El contenedor es el heap más el overhead: una décima parte del heap, y al menos 384 MiB. Esa suma es lo que pagas.</translation>
    </message>
    <message>
        <source>%1 is no lesson: it needs a title, a sample with logs, and questions and answers of the known kinds.</source>
        <translation>%1 no es una lección: necesita un título, un ejemplo con logs, y preguntas y respuestas de los tipos conocidos.</translation>
    </message>
    <message>
        <source>The folder %1 is in use. Choose another name.</source>
        <translation>La carpeta %1 está en uso. Elige otro nombre.</translation>
    </message>
    <message>
        <source>How many times the median did the largest task read?</source>
        <translation>¿Cuántas veces la mediana leyó la mayor tarea?</translation>
    </message>
    <message>
        <source>The Failure tab lists them in order of time.</source>
        <translation>La pestaña Fallo los lista en orden cronológico.</translation>
    </message>
    <message>
        <source>How large is that process&apos;s heap?</source>
        <translation>¿Qué tamaño tiene el heap de ese proceso?</translation>
    </message>
    <message>
        <source>Container memory shows it.</source>
        <translation>Aparece en Memoria del contenedor.</translation>
    </message>
    <message>
        <source>The logs begin</source>
        <translation>Empiezan los logs</translation>
    </message>
    <message>
        <source>Stage %1 starts: %2</source>
        <translation>Empieza la etapa %1: %2</translation>
    </message>
    <message>
        <source>First failure, %1</source>
        <translation>Primer fallo, %1</translation>
    </message>
    <message>
        <source>The logs end: %1</source>
        <translation>Terminan los logs: %1</translation>
    </message>
    <message>
        <source>The run began on %1 and lasted %2.</source>
        <translation>La ejecución empezó el %1 y duró %2.</translation>
    </message>
    <message>
        <source>Its containers held %1.</source>
        <translation>Sus contenedores ocuparon %1.</translation>
    </message>
    <message>
        <source>Our conclusion</source>
        <translation>Nuestra conclusión</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>Headroom&apos;s verdict</source>
        <translation>Veredicto de Headroom</translation>
    </message>
    <message>
        <source>Our conclusion: %1</source>
        <translation>Nuestra conclusión: %1</translation>
    </message>
    <message>
        <source>From the review</source>
        <translation>De la revisión</translation>
    </message>
    <message>
        <source>Why, by Headroom&apos;s verdict</source>
        <translation>Por qué, según Headroom</translation>
    </message>
    <message>
        <source>The first failure</source>
        <translation>El primer fallo</translation>
    </message>
    <message>
        <source>How it got here</source>
        <translation>Cómo se llegó a esto</translation>
    </message>
    <message>
        <source>The fix, by Headroom&apos;s verdict</source>
        <translation>La solución, según Headroom</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (owner: %2)</source>
        <translation>%1 (responsable: %2)</translation>
    </message>
    <message>
        <source>Headroom&apos;s verdict: %1</source>
        <translation>Veredicto de Headroom: %1</translation>
    </message>
    <message>
        <source>What is then left can spill: fits.</source>
        <translation>Lo que queda entonces admite spill: cabe.</translation>
    </message>
    <message>
        <source>Set the heap to 2.5 GiB (2560 MiB), and make it fit by changing only the cores.</source>
        <translation>Pon el heap en 2,5 GiB (2560 MiB) y haz que quepa cambiando solo los núcleos.</translation>
    </message>
    <message>
        <source>Keep that heap, run 4 cores, and make it fit.</source>
        <translation>Mantén ese heap, usa 4 núcleos y haz que quepa.</translation>
    </message>
    <message>
        <source>The input grows tenfold. Keep the job alive on 4 cores and the same heap.</source>
        <translation>La entrada se multiplica por diez. Haz que el job sobreviva con 4 núcleos y el mismo heap.</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Después: %1</translation>
    </message>
    <message>
        <source>Headroom proposed another value: “%1”.</source>
        <translation>Headroom propuso otro valor: «%1».</translation>
    </message>
    <message>
        <source>No memory failure, but an earlier run ran out of a heap of %1</source>
        <translation>Sin fallo de memoria, pero una ejecución anterior agotó un heap de %1</translation>
    </message>
    <message>
        <source>Its memory was tight.</source>
        <translation>Su memoria iba justa.</translation>
    </message>
    <message>
        <source>Over %1 good runs, the input grew to %2 its size.</source>
        <translation>En %1 ejecuciones correctas, la entrada creció hasta %2 su tamaño.</translation>
    </message>
</context>
<context>
    <name>headroom::PlanChart</name>
    <message>
        <source>Query plan</source>
        <translation>Plan de consulta</translation>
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
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Show the first plan</source>
        <translation>Ver el plan inicial</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Encajar</translation>
    </message>
    <message>
        <source>Wheel: zoom. Drag: pan. Double click or Space: fold.</source>
        <translation>Rueda: zoom. Arrastrar: mover. Doble clic o Espacio: plegar.</translation>
    </message>
    <message>
        <source>ran out</source>
        <translation>sin memoria</translation>
    </message>
    <message>
        <source>holds memory</source>
        <translation>retiene memoria</translation>
    </message>
    <message>
        <source>adapted</source>
        <translation>adaptado</translation>
    </message>
    <message>
        <source>query %1</source>
        <translation>consulta %1</translation>
    </message>
    <message>
        <source>choose a query</source>
        <translation>elige una consulta</translation>
    </message>
    <message>
        <source>Query plans are in the event log.</source>
        <translation>Los planes de consulta están en el log de eventos.</translation>
    </message>
    <message>
        <source>These logs hold no plan to show.</source>
        <translation>Estos logs no contienen ningún plan que mostrar.</translation>
    </message>
    <message>
        <source>This stage belongs to no SQL query. Its RDDs: %1.</source>
        <translation>Esta etapa no pertenece a ninguna consulta SQL. Sus RDD: %1.</translation>
    </message>
    <message>
        <source>Adaptive execution: %1</source>
        <translation>Ejecución adaptativa: %1</translation>
    </message>
    <message>
        <source>No finished task reported its metrics.</source>
        <translation>Ninguna tarea terminada informó de sus métricas.</translation>
    </message>
    <message>
        <source>  a task: %1 to %2, median %3</source>
        <translation>  una tarea: de %1 a %2, mediana %3</translation>
    </message>
</context>
<context>
    <name>headroom::Playground</name>
    <message>
        <source>Next exercise</source>
        <translation>Sig. ejercicio</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>Ejercicio %1 de %2</translation>
    </message>
</context>
<context>
    <name>headroom::Presenter</name>
    <message>
        <source>Previous scene</source>
        <translation>Escena anterior</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>Escena siguiente</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>Salir de la presentación</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Drop this scene</source>
        <translation>Quitar esta escena</translation>
    </message>
</context>
<context>
    <name>headroom::ProcessChooser</name>
    <message>
        <source>Process</source>
        <translation>Proceso</translation>
    </message>
    <message>
        <source>all executors</source>
        <translation>todos los executors</translation>
    </message>
</context>
<context>
    <name>headroom::QuestionBox</name>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Check my selection</source>
        <translation>Comprobar mi selección</translation>
    </message>
    <message>
        <source>Select a task, a failure or a line in the views first.</source>
        <translation>Primero selecciona una tarea, un fallo o una línea en las vistas.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>“%1” was tried on real Spark. What do you predict?</source>
        <translation>Se probó “%1” en un Spark real. ¿Qué predices?</translation>
    </message>
    <message>
        <source>The job finishes</source>
        <translation>El job termina</translation>
    </message>
    <message>
        <source>The job fails</source>
        <translation>El job falla</translation>
    </message>
    <message>
        <source>The logs of that run cannot be read.</source>
        <translation>No se pueden leer los logs de esa ejecución.</translation>
    </message>
    <message>
        <source>It finished in %1.</source>
        <translation>Terminó en %1.</translation>
    </message>
    <message>
        <source>It failed. %1.</source>
        <translation>Falló. %1.</translation>
    </message>
    <message>
        <source>As you predicted: %1</source>
        <translation>Como predijiste: %1</translation>
    </message>
    <message>
        <source>Not as you predicted: %1</source>
        <translation>No como predijiste: %1</translation>
    </message>
    <message>
        <source>Compare with that run</source>
        <translation>Comparar con esa ejecución</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Correcto. %1</translation>
    </message>
    <message>
        <source>Not this one. %1</source>
        <translation>Esta no. %1</translation>
    </message>
</context>
<context>
    <name>headroom::RunList</name>
    <message>
        <source>Applications</source>
        <translation>Aplicaciones</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Click one to open it.</source>
        <translation>Haz clic en una para abrirla.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s)</source>
        <translation>
            <numerusform>%Ln aplicación</numerusform>
            <numerusform>%Ln aplicaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>History by job</source>
        <translation>Historial por job</translation>
    </message>
</context>
<context>
    <name>headroom::SceneCard</name>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>Headroom&apos;s verdict</source>
        <translation>Veredicto de Headroom</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Why it helps</source>
        <translation>Por qué ayuda</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>El cambio</translation>
    </message>
    <message>
        <source>What to expect</source>
        <translation>Qué esperar</translation>
    </message>
    <message>
        <source>If that is not enough</source>
        <translation>Si no basta</translation>
    </message>
    <message>
        <source>What would not help</source>
        <translation>Qué no ayudaría</translation>
    </message>
</context>
<context>
    <name>headroom::Session</name>
    <message>
        <source>Those are the logs of the open run. Choose another run to compare with.</source>
        <translation>Esos son los logs de la ejecución abierta. Elige otra ejecución con la que comparar.</translation>
    </message>
    <message>
        <source>That holds several applications. Choose the logs of one.</source>
        <translation>Eso contiene varias aplicaciones. Elige los logs de una sola.</translation>
    </message>
</context>
<context>
    <name>headroom::ShapesPane</name>
    <message>
        <source>Executor shapes</source>
        <translation>Tamaños de executor</translation>
    </message>
    <message>
        <source>Copy this shape as settings</source>
        <translation>Copiar este tamaño como ajustes</translation>
    </message>
    <message>
        <source>Node memory</source>
        <translation>Memoria del nodo</translation>
    </message>
    <message>
        <source>Node cores</source>
        <translation>Núcleos del nodo</translation>
    </message>
    <message>
        <source>Rounded up to</source>
        <translation>Redondeo a</translation>
    </message>
    <message>
        <source>What the cluster manager may hand out, after the system&apos;s share.</source>
        <translation>Lo que puede repartir el gestor del clúster, descontada la parte del sistema.</translation>
    </message>
    <message>
        <source>YARN rounds each container up to a multiple of yarn.scheduler.minimum-allocation-mb.</source>
        <translation>YARN redondea cada contenedor hacia arriba a un múltiplo de yarn.scheduler.minimum-allocation-mb.</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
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
        <translation>Contenedor</translation>
    </message>
    <message>
        <source>On a node</source>
        <translation>Por nodo</translation>
    </message>
    <message>
        <source>Tasks on a node</source>
        <translation>Tareas por nodo</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Sobrante</translation>
    </message>
    <message>
        <source>Executors in all</source>
        <translation>Total de executors</translation>
    </message>
    <message>
        <source>No executor that would do fits on this node.</source>
        <translation>En este nodo no cabe ningún executor que baste.</translation>
    </message>
    <message>
        <source>Shapes follow from the heap that the job needs, which is not known.</source>
        <translation>Los tamaños dependen del heap que necesita el job, que no se conoce.</translation>
    </message>
    <message>
        <source>As set, the container does not fit on this node.</source>
        <translation>Con estos ajustes, el contenedor no cabe en este nodo.</translation>
    </message>
    <message numerus="yes">
        <source>As set, %n container(s) fit on the node, leaving %1.</source>
        <translation>
            <numerusform>Con estos ajustes, cabe %n contenedor en el nodo y sobran %1.</numerusform>
            <numerusform>Con estos ajustes, caben %n contenedores en el nodo y sobran %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::SizingCard</name>
    <message>
        <source>Try this size</source>
        <translation>Probar este tamaño</translation>
    </message>
    <message>
        <source>How much memory it needs</source>
        <translation>Cuánta memoria necesita</translation>
    </message>
</context>
<context>
    <name>headroom::StagesPane</name>
    <message>
        <source>Tasks</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallidas</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Skew</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Shuffle read</source>
        <translation>Lectura shuffle</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>These logs show no stage. The event log, or the driver&apos;s log at INFO level, would.</source>
        <translation>Estos logs no muestran ninguna etapa. El log de eventos, o el del driver en nivel INFO, sí lo haría.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>These logs show no job.</source>
        <translation>Estos logs no muestran ningún job.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>This run has no SQL query.</source>
        <translation>Esta ejecución no tiene ninguna consulta SQL.</translation>
    </message>
    <message>
        <source>Queries are in the event log.</source>
        <translation>Las consultas están en el log de eventos.</translation>
    </message>
    <message>
        <source>least</source>
        <translation>mínimo</translation>
    </message>
    <message>
        <source>25th percentile</source>
        <translation>percentil 25</translation>
    </message>
    <message>
        <source>median</source>
        <translation>mediana</translation>
    </message>
    <message>
        <source>75th percentile</source>
        <translation>percentil 75</translation>
    </message>
    <message>
        <source>most</source>
        <translation>máximo</translation>
    </message>
    <message>
        <source>No task of stage %1 finished.</source>
        <translation>No terminó ninguna tarea de la etapa %1.</translation>
    </message>
    <message>
        <source>Tasks of stage %1</source>
        <translation>Tareas de la etapa %1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Stages, jobs or queries</source>
        <translation>Etapas, jobs o consultas</translation>
    </message>
    <message>
        <source>Worst stage</source>
        <translation>Peor etapa</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>Cuartiles</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>etapas</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>jobs</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>consultas</translation>
    </message>
    <message>
        <source>The one that ran out, or else the one with most failures, spill or memory</source>
        <translation>La que se quedó sin memoria o, si no, la de más fallos, spill o memoria</translation>
    </message>
</context>
<context>
    <name>headroom::StartPage</name>
    <message>
        <source>Why did this Spark job run out of memory?</source>
        <translation>¿Por qué se quedó sin memoria este job de Spark?</translation>
    </message>
    <message>
        <source>Drop event logs, driver logs, folders or archives here, or paste a stack trace. Nothing leaves this computer.</source>
        <translation>Suelta aquí logs de eventos, logs del driver, carpetas o archivos comprimidos, o pega un stack trace. Nada sale de este equipo.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Hacer una lección</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Real incidents to look at</source>
        <translation>Incidentes reales para explorar</translation>
    </message>
    <message>
        <source>One key holds most of the rows</source>
        <translation>Una clave tiene casi todas las filas</translation>
    </message>
    <message>
        <source>A collect() fills the driver</source>
        <translation>Un collect() llena el driver</translation>
    </message>
    <message>
        <source>Python outgrows its container</source>
        <translation>Python desborda su contenedor</translation>
    </message>
    <message>
        <source>A healthy run</source>
        <translation>Una ejecución sana</translation>
    </message>
    <message>
        <source>Where to get logs</source>
        <translation>Dónde obtener los logs</translation>
    </message>
    <message>
        <source>Any cluster</source>
        <translation>Cualquier clúster</translation>
    </message>
    <message>
        <source>The History Server&apos;s Download button, or the files in spark.eventLog.dir</source>
        <translation>El botón Download del History Server, o los archivos de spark.eventLog.dir</translation>
    </message>
    <message>
        <source>The cluster&apos;s log destination: its eventlog and driver folders</source>
        <translation>El destino de logs del clúster: sus carpetas eventlog y driver</translation>
    </message>
    <message>
        <source>The files in --spark-event-logs-path, and the job&apos;s CloudWatch log</source>
        <translation>Los archivos de --spark-event-logs-path y el log del job en CloudWatch</translation>
    </message>
    <message>
        <source>The job run&apos;s log folder in S3: sparklogs and SPARK_DRIVER</source>
        <translation>La carpeta de logs de la ejecución en S3: sparklogs y SPARK_DRIVER</translation>
    </message>
    <message>
        <source>Logs that you open will be listed here.</source>
        <translation>Los logs que abras aparecerán aquí.</translation>
    </message>
</context>
<context>
    <name>headroom::StepHeader</name>
    <message>
        <source>%1: ruled out</source>
        <translation>%1: descartado</translation>
    </message>
</context>
<context>
    <name>headroom::StreamPane</name>
    <message>
        <source>Input rows</source>
        <translation>Filas de entrada</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>State rows</source>
        <translation>Filas de estado</translation>
    </message>
    <message>
        <source>State size</source>
        <translation>Tamaño del estado</translation>
    </message>
    <message>
        <source>Removed rows</source>
        <translation>Filas eliminadas</translation>
    </message>
    <message>
        <source>Watermark&apos;s advance</source>
        <translation>Avance del watermark</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>Watermark</translation>
    </message>
    <message>
        <source>has not moved</source>
        <translation>no ha avanzado</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>These logs hold no progress report: no batch finished, or none was logged.</source>
        <translation>Estos logs no contienen ningún informe de progreso: ningún lote terminó, o ninguno se registró.</translation>
    </message>
    <message>
        <source>stream %1</source>
        <translation>stream %1</translation>
    </message>
</context>
<context>
    <name>headroom::TableView</name>
    <message>
        <source>No row matches the filter.</source>
        <translation>Ninguna fila coincide con el filtro.</translation>
    </message>
</context>
<context>
    <name>headroom::TimelineChart</name>
    <message>
        <source>Stage timeline</source>
        <translation>Cronología de etapas</translation>
    </message>
    <message>
        <source>Task %1, stage %2, partition %3
%4 after %5
Input: %6</source>
        <translation>Tarea %1, etapa %2, partición %3
%4 tras %5
Entrada: %6</translation>
    </message>
    <message>
        <source>Stage %1: %2
Tasks: %3
Duration: %4
%5</source>
        <translation>Etapa %1: %2
Tareas: %3
Duración: %4
%5</translation>
    </message>
</context>
<context>
    <name>headroom::TimelineView</name>
    <message>
        <source>Stage timeline</source>
        <translation>Cronología de etapas</translation>
    </message>
    <message>
        <source>These logs have no stage with a time. The event log, or the driver&apos;s log at INFO level, would fill this view.</source>
        <translation>Estos logs no tienen ninguna etapa con hora. El log de eventos, o el log del driver en nivel INFO, llenaría esta vista.</translation>
    </message>
    <message>
        <source>wheel: zoom    drag: pan    Shift+drag: select</source>
        <translation>rueda: zoom    arrastrar: mover    Mayús+arrastrar: elegir</translation>
    </message>
    <message>
        <source>    F: first failure</source>
        <translation>    F: primer fallo</translation>
    </message>
    <message>
        <source>selected stage</source>
        <translation>etapa elegida</translation>
    </message>
    <message>
        <source>other stages</source>
        <translation>otras etapas</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallida</translation>
    </message>
</context>
<context>
    <name>headroom::VerdictView</name>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>How much?</source>
        <translation>¿Cuánto?</translation>
    </message>
    <message>
        <source>The line of the job&apos;s code</source>
        <translation>La línea del código del job</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Record your own conclusion…</source>
        <translation>Anota tu propia conclusión…</translation>
    </message>
</context>
<context>
    <name>headroom::View</name>
    <message>
        <source>Maximise this view</source>
        <translation>Maximizar esta vista</translation>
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
        <translation>Off-heap</translation>
    </message>
    <message>
        <source>Python memory</source>
        <translation>Memoria Python</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>Memory fraction</source>
        <translation>Fracción memoria</translation>
    </message>
    <message>
        <source>Storage fraction</source>
        <translation>Fracción almacen.</translation>
    </message>
    <message>
        <source>Shuffle partitions</source>
        <translation>Particiones shuffle</translation>
    </message>
    <message>
        <source>Copy as settings</source>
        <translation>Copiar ajustes</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>If the keys are even, each task reads %1.</source>
        <translation>Si las claves están bien repartidas, cada tarea lee %1.</translation>
    </message>
</context>
<context>
    <name>headroom::Workbench</name>
    <message>
        <source>Add a scene</source>
        <translation>Añadir una escena</translation>
    </message>
    <message>
        <source>What should the room take from this view? One sentence:</source>
        <translation>¿Con qué debe quedarse el público de esta vista? Una frase:</translation>
    </message>
</context>
</TS>
