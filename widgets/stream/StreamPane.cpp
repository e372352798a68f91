#include "widgets/stream/StreamPane.h"

#include "widgets/common/Theme.h"
#include "widgets/stream/BatchChart.h"
#include "widgets/tables/TablePane.h"

namespace headroom {

namespace {

struct Measure {
    QString name;
    Scale scale;
    qint64 (*of)(const Batch&);
};

QList<Measure> measures()
{
    return {{StreamPane::tr("Input rows"), Scale::Counts, [](const Batch& batch) { return batch.inputRows; }},
            {StreamPane::tr("Duration"), Scale::Durations, [](const Batch& batch) { return batch.duration; }},
            {StreamPane::tr("State rows"), Scale::Counts, [](const Batch& batch) { return batch.stateRows; }},
            {StreamPane::tr("State size"), Scale::Sizes, [](const Batch& batch) { return batch.stateBytes; }},
            {StreamPane::tr("Removed rows"), Scale::Counts, [](const Batch& batch) { return batch.removedRows; }}};
}

QList<BatchChart::Figure> figuresOf(std::span<const Batch> batches)
{
    QList<BatchChart::Figure> figures;
    const auto add = [&](const QString& name, Scale scale, const auto& of) {
        std::vector<Series::Point> points;
        for (const Batch& batch : batches)
            if (known(of(batch)))
                points.push_back({&batch - batches.data(), of(batch)});
        if (!points.empty())
            figures += {name, scale, Series(std::move(points))};
    };
    for (const Measure& measure : measures())
        add(measure.name, measure.scale, measure.of);
    // Event time need not be near the clock, so the chart shows how far the watermark has come.
    const auto moved = std::ranges::find_if(batches, [](const Batch& batch) { return batch.watermark > 0; });
    add(StreamPane::tr("Watermark's advance"), Scale::Durations,
        [&](const Batch& batch) { return batch.watermark > 0 ? batch.watermark - moved->watermark : batch.watermark; });
    return figures;
}

Table tableOf(const AnalysisPointer& a, qint32 first, qint32 end)
{
    const auto at = [=](qint32 item) -> const Batch& { return a->run.batches[first + item]; };
    Table table;
    table.addRange(end - first);
    table.columns = {figureColumn(
                         StreamPane::tr("Batch"), [=](qint32 item) { return at(item).id; },
                         [](qint64 id) { return QString::number(id); }),
                     figureColumn(
                         StreamPane::tr("Ended"), [=](qint32 item) { return at(item).time; },
                         [zone = a->run.zoneOffset](qint64 time) { return Format::clock(time, zone); })};
    for (const Measure& measure : measures())
        table.addBars(figureColumn(
            measure.name, [=](qint32 item) { return measure.of(at(item)); },
            [scale = measure.scale](qint64 value) { return formatOn(scale, value); }));
    table.columns += {StreamPane::tr("Watermark"), [=](qint32 item) {
                          const Millis watermark = at(item).watermark;
                          return watermark > 0    ? QString(Format::dateTime(watermark, 0).section(u' ', 0, 0) + u' ' +
                                                            Format::clock(watermark, 0) + u" UTC")
                                 : watermark == 0 ? StreamPane::tr("has not moved")
                                                  : StreamPane::tr("none");
                      }};
    table.select = [=](Selection& selection, qint32 item) {
        const Batch& batch = at(item);
        selection.select({.executor = selection.focus().executor,
                          .line = batch.where,
                          .time = known(batch.time) && known(batch.duration)
                                      ? Interval{batch.time - batch.duration, batch.time}
                                      : Interval()});
    };
    // The batch whose line is selected, or else that of the selected stage.
    table.selected = [=](const Focus& focus) {
        const qint32 id = a->run.jobs.value(a->run.stages.value(focus.stage).job).batchId;
        qint32 found = Unknown;
        for (qint32 item = 0; item < end - first; ++item) {
            if (at(item).where == focus.line)
                return item;
            found = at(item).id == id ? item : found;
        }
        return found;
    };
    return table;
}

} // namespace

StreamPane::StreamPane(Selection& selection)
    : Pane(selection, tr("Stream")), m_stream(new Chooser(tr("Stream"))), m_chart(new BatchChart),
      m_table(new TableView(tr("Batches")))
{
    m_stream->setObjectName("stream");
    addControl(m_stream);
    auto* body = new QWidget;
    auto* box = makeBox<QVBoxLayout>(body, 0, 6);
    box->addWidget(m_chart, 2);
    box->addWidget(m_table, 3);
    m_chart->hide();
    setBody(body);
    linkTable(m_table, selection);
    connect(m_stream, &Chooser::chosen, this, &StreamPane::showStream);
    connect(m_chart, &BatchChart::batchChosen, this, [this](qint32 batch) {
        if (const auto select = m_table->rows().table().select)
            select(this->selection(), batch);
    });
}

void StreamPane::forget()
{
    m_charting.cancel();
    m_starts.clear();
    m_chart->setFigures({}, {});
    m_table->rows().setTable({});
}

void StreamPane::follow()
{
    const QList<Batch>& batches = run().batches;
    explainEmpty(batches.isEmpty() ? tr("These logs hold no progress report: no batch finished, or none was logged.")
                                   : QString());
    if (m_starts.isEmpty()) {
        QStringList names;
        for (qint32 position = 0; position < batches.size(); ++position) {
            if (position == 0 || batches[position].stream != batches[position - 1].stream) {
                m_starts += position;
                names += tr("stream %1").arg(batches[position].stream.left(8));
            }
        }
        m_starts += qint32(batches.size());
        m_stream->setChoices(names);
        m_stream->setVisible(names.size() > 1);
        if (!batches.isEmpty())
            showStream();
    } else if (const auto& selected = m_table->rows().table().selected) {
        const qint32 batch = selected(focus());
        m_table->showItem(batch);
        m_chart->setCurrent(batch);
    }
}

void StreamPane::showStream()
{
    const qint32 first = m_starts[m_stream->current()];
    const qint32 end = m_starts[m_stream->current() + 1];
    m_charting.startUnlessSmall(
        size_t(end - first) * 4,
        [analysis = selection().analysis(), first, end](Progress&) {
            const auto batches = std::span(analysis->run.batches).subspan(size_t(first), size_t(end - first));
            QList<qint32> ids;
            std::ranges::transform(batches, std::back_inserter(ids), &Batch::id);
            return std::tuple(figuresOf(batches), ids, tableOf(analysis, first, end));
        },
        [this](const std::tuple<QList<BatchChart::Figure>, QList<qint32>, Table>& content) {
            m_chart->setFigures(std::get<0>(content), std::get<1>(content));
            m_table->rows().setTable(std::get<2>(content));
            follow();
        });
}

void StreamPane::resizeEvent(QResizeEvent* /*event*/)
{
    m_chart->setVisible(height() >= Theme::px(190));
}

} // namespace headroom
