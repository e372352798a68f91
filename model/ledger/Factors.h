#pragma once

#include "model/ledger/Range.h"

namespace headroom {

// Everything that the ledger assumes where a log measures nothing, each with its origin. Names are those of samples.
namespace Factors {

// Rows in Spark's format against their compressed bytes in a shuffle or a file. Exchanges' "data size" over "shuffle
// bytes written" ran from 2.3 to 24 in twelve jobs; one with repeated text (device-timeline) had 102.
constexpr Factor Unpacked = {2, 24};
// A hash join's table against its rows: 1.05 by "data size of build side" (refunds-reconcile), plus a page that is
// allocated and not yet filled.
constexpr Factor HashTable = {1.05, 1.5};
// Rows kept as Java objects. A group that collect_list builds is copied once to be merged and once into its output
// row (the traces of sensors-archive and orders-daily). A join key with 522 MiB of rows needed a heap of 1.4 to 2 GiB
// (shipments-tracking).
constexpr Factor Objects = {1, 3};
// A buffer that grows by doubling holds its old half beside the request, may double once more, and needs its room in
// one piece: two requests of 224 MiB needed a heap of 2.1 to 3 GiB (contracts-index).
constexpr Factor GrowingBuffer = {1, 5.5};
// A row group's column chunks are read whole, as stored, and a page of each is unpacked beside them.
constexpr Factor RowGroup = {1, 1.5};
// Collected results are held as received, and again as rows: 60 MiB needed between 1 and 1.4 GiB (payload-export).
constexpr Factor Collected = {2, 24};
// The driver holds a broadcast's rows, its table and the serialised copy: 305 MiB needed between 1.4 and 2 GiB
// (store-totals), and 330 MiB between 0.9 and 1.3 GiB (shipment-labels).
constexpr Factor BroadcastInDriver = {2, 6};
// The in-heap state store keeps two versions loaded (spark.sql.streaming.maxBatchesToRetainInMemory).
constexpr Factor StateVersions = {1, 2};
// The last sample before a kill: Python took 790 MiB where 580 to 660 were sampled (demand-forecast).
constexpr Factor SampledBeforeKill = {1, 1.5};

// What collections leave of an idle Spark's heap (basket-pricing's GC log), up to what Spark itself reserves.
constexpr Range SparkItself = {48 * MiB, 300 * MiB};
// The same in a small job with a heap to spare: 86 to 89 MiB (catalog-enrich).
constexpr Bytes UsualSparkItself = 90 * MiB;
// A JVM's resident memory less its heap: 183 to 249 MiB in demand-forecast and fx-rates, up to Spark's least overhead.
constexpr Range JvmBesideHeap = {180 * MiB, 384 * MiB};
// An open Parquet or ORC file: its compressor's buffer, up to a row group of the default size.
constexpr Range OpenFile = {MiB, 128 * MiB};
// Spark's default for spark.reducer.maxSizeInFlight, up to that of spark.network.maxRemoteBlockSizeFetchToMem.
constexpr Range BlocksInFlight = {48 * MiB, 200 * MiB};

// From the layout of Spark's and the JVM's structures.
// A row that is an object: UnsafeRow, its array's header and a reference. 12 million took 86 bytes each, 24 of them
// data (payload-export).
constexpr double RowAsObject = 64;
// A key in BytesToBytesMap: its own copy, two lengths, a link, and a slot of 16 bytes in an array at most half full.
constexpr double KeyInTable = 88;
// A string in a list: UTF8String, its array's header and a reference.
constexpr double ValueInList = 56;
// Rows against their compressed bytes, where no exchange measured it: near the low end of Unpacked.
constexpr double UsualUnpacked = 2.5;
// One key's rows in a merge join, beside the sort that they come from: 522 MiB failed in 1.4 GiB (shipments-tracking).
constexpr double HotKey = 1.4;
// A sort's pages and pointers against its rows: 592 MiB for 522 (shipments-tracking).
constexpr double Sorted = 1.15;
// A finished group is serialised, and then written to its output row, each into a buffer that doubles. One of 141 MiB
// passed in a heap of 768 MiB, and one of 207 failed (basket-history).
constexpr double GroupCopies = 2.5;
// A table with whole-number keys is one array that doubles, beside its old half, and both need their room in one piece.
// 512 MiB needed 0.9 to 1.3 GiB (shipment-labels) and 1.4 to 2 GiB (store-totals).
constexpr double DoubledTable = 2.8;

// An entry that is sure to take this much of the limit decides the matter, wherever the allocation failed.
constexpr double Dominant = 1.0 / 3;
// One that cannot reach this much is not what filled it.
constexpr double Negligible = 0.05;
// More tasks than this in one heap is beyond the usual advice.
constexpr qint32 UsualSlots = 5;

} // namespace Factors

} // namespace headroom
