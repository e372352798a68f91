#include "widgets/memory/MemoryChart.h"

#include "model/learn/Glossary.h"
#include "widgets/common/Theme.h"

#include <qcustomplot.h>

namespace headroom {

MemoryChart::MemoryChart() : Chart(tr("Container memory"))
{
    plot().xAxis->setVisible(false);
    plot().yAxis->setVisible(false);
}

void MemoryChart::setContent(Content content)
{
    m_content = std::move(content);
    setAccessibleDescription(m_content.ledger ? m_content.ledger->ledger.describe().text() : footer());
    refresh();
}

Bytes MemoryChart::ownExtent() const
{
    const Peaks& peaks = m_content.peaks;
    const Layout& sizes = m_content.layout;
    const Bytes parts = sizes.heap + sizes.overhead + sizes.offHeap + sizes.python;
    const auto& content = m_content.ledger;
    if (!content)
        return std::max(
            {sizes.container, parts, m_content.widest, peaks.heap, peaks.jvmRss, peaks.pythonRss, Bytes(1)});
    // A need of many times the container would leave the container too small to read.
    const Bytes container = std::max({sizes.container, parts, content->origin + content->ledger.limit, Bytes(1)});
    return std::clamp(content->origin + content->ledger.need().high, container, container * 5 / 4);
}

void MemoryChart::shareScale(Bytes extent)
{
    m_sharedExtent = extent;
    refresh();
}

void MemoryChart::arrange()
{
    const int names = std::clamp(width() * 12 / 25, Theme::px(120), Theme::px(250));
    const int spare = m_sharedExtent > 0 && !m_content.ledger ? names - 2 : 0;
    plot().axisRect()->setMargins({m_content.ledger ? names : 2, 0, Theme::px(6) + spare, 0});
    plot().xAxis->setRange(0, double(std::max(ownExtent(), m_sharedExtent)));
}

double MemoryChart::xOf(Bytes size) const
{
    return plot().xAxis->coordToPixel(double(size));
}

void MemoryChart::paint(QPainter& painter)
{
    m_tips.clear();
    if (!known(m_content.layout.container))
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_content.ledger)
        return paintWithLedger(painter, *m_content.ledger);
    const double line = Theme::px(16);
    const double spare = height() - 3 * line;
    const QRectF band(0, line + 2, width(), std::clamp(spare * 0.4, line * 1.2, line * 5));
    const QRectF peaks(QPointF(0, band.bottom() + line + Theme::px(7)), QPointF(width(), height() - line - 2));
    paintRegions(painter, band);
    paintLimits(painter, band, std::min(peaks.bottom(), peaks.top() + Theme::px(150)));
    paintPeaks(painter, peaks);
    painter.setFont(Theme::font(11.5));
    const QRectF bottom(2, height() - line, width() - 4, line);
    label(painter, bottom, Qt::AlignLeft, footer(), Theme::colours().muted);
    m_tips += {bottom, footer() + u'\n' + Glossary::explain(QStringLiteral("task-share"))};
}

void MemoryChart::paintWithLedger(QPainter& painter, const LedgerPainter::Content& ledger)
{
    const double line = Theme::px(16);
    const QRectF band(0, line + 2, width(), std::clamp(height() * 0.15, line, line * 4));
    const QRectF title(2, band.bottom() + Theme::px(5), xOf(0) - Theme::px(8), line);
    paintRegions(painter, band);
    painter.setFont(Theme::font(11.5));
    label(painter, {2, band.top(), title.width(), band.height()}, Qt::AlignLeft, tr("Configured"),
          Theme::colours().muted);
    painter.setFont(Theme::font(12, QFont::DemiBold));
    label(painter, title, Qt::AlignLeft, ledger.title.text(), Theme::colours().text);
    const double barsEnd =
        LedgerPainter(ledger, [this](Bytes size) {
            return xOf(size);
        }).paint(painter, QRectF(QPointF(2, title.bottom() + 1), QPointF(width() - Theme::px(6), height())), m_tips);
    paintLimits(painter, band, barsEnd);
    // Spark's pool, direct memory and Python have limits inside the container.
    if (const Bytes end = ledger.origin + ledger.ledger.limit; ledger.origin > 0 && known(ledger.ledger.limit)) {
        painter.setPen(QPen(Theme::colours().danger, Theme::px(2), Qt::DashLine));
        painter.drawLine(QLineF(xOf(end), title.bottom(), xOf(end), barsEnd));
    }
}

void MemoryChart::paintRegions(QPainter& painter, const QRectF& band)
{
    const Colours& colours = Theme::colours();
    const Layout& sizes = m_content.layout;
    const QString overheadKey = m_content.heapKey + u"Overhead";
    const Bytes reserved = std::min(sizes.heap, ReservedMemory);
    const struct {
        const char* id;
        QString name;
        Bytes size;
        QString key;
        QColor colour;
    } regions[] = {
        {"reserved", tr("Reserved"), reserved, {}, colours.neutral},
        {"execution", tr("Execution"), sizes.unified - sizes.protectedStorage, Key::Fraction, colours.accent},
        {"storage", tr("Storage"), sizes.protectedStorage, Key::StorageFraction, colours.accentPale},
        {"user", tr("User"), sizes.heap - reserved - sizes.unified, Key::Fraction, colours.neutralSoft},
        {"overhead", tr("Overhead"), sizes.overhead, overheadKey, colours.warningPale},
        {"off-heap", tr("Off-heap"), sizes.offHeap, Key::OffHeapSize, colours.accentPale},
        {"python", tr("Python"), sizes.python, Key::PythonMemory, colours.goodSoft},
    };
    Bytes start = 0;
    for (const auto& region : regions) {
        if (region.size <= 0)
            continue;
        const QRectF box(QPointF(xOf(start), band.top()), QPointF(xOf(start + region.size) - 1, band.bottom()));
        start += region.size;
        painter.fillRect(box, region.colour);
        const QString size = Format::size(region.size);
        m_tips += {box, QString(region.name + u"  " + size + u'\n' + region.key).trimmed() + u'\n' +
                            Glossary::explain(QString::fromLatin1(region.id))};

        const QColor ink = region.colour == colours.accent ? colours.onStrong : colours.text;
        const bool twoLines = box.height() >= Theme::px(30);
        const auto fits = [&](const QString& text) {
            return painter.fontMetrics().horizontalAdvance(text) + 4 <= box.width();
        };
        painter.setFont(Theme::font(12, QFont::DemiBold));
        if (!fits(region.name))
            painter.setFont(Theme::font(10, QFont::DemiBold));
        // A region too narrow for its name keeps its first letters.
        QString name = fits(region.name) ? region.name : QString(region.name.left(4) + u'.');
        while (!fits(name) && name.size() > 3)
            name = name.chopped(name.endsWith(u'.') ? 2 : 1) + u'.';
        if (fits(name))
            label(painter, box.translated(0, twoLines ? -Theme::px(7.5) : 0), Qt::AlignHCenter, name, ink);
        painter.setFont(Theme::font(11.5));
        if (!fits(size))
            painter.setFont(Theme::font(9.5));
        if (twoLines && fits(size))
            label(painter, box.translated(0, Theme::px(7.5)), Qt::AlignHCenter, size, ink);
    }
}

void MemoryChart::paintLimits(QPainter& painter, const QRectF& band, double bottom)
{
    const Colours& colours = Theme::colours();
    const Layout& sizes = m_content.layout;
    const bool heapCrossed = m_content.crossed == Boundary::ExecutorHeap || m_content.crossed == Boundary::DriverHeap;
    const bool containerCrossed = isContainer(m_content.crossed);
    const auto limit = [&](Bytes size, bool crossed, double top) {
        painter.setPen(crossed ? QPen(colours.danger, Theme::px(2), Qt::DashLine) : QPen(colours.muted, Theme::px(1)));
        painter.drawLine(QLineF(xOf(size), top, xOf(size), crossed || !m_content.ledger ? bottom : band.bottom()));
    };
    limit(sizes.heap, heapCrossed && !(m_content.ledger && m_content.ledger->origin > 0), band.top());
    limit(sizes.container, containerCrossed, band.top() - 2);

    QString container = (containerCrossed          ? tr("container limit %1 crossed")
                         : sizes.containerEnforced ? tr("container limit %1")
                                                   : tr("container %1, not enforced by Spark"))
                            .arg(Format::size(sizes.container));
    painter.setFont(Theme::font(11.5, QFont::DemiBold));
    const double wide = std::min(painter.fontMetrics().horizontalAdvance(container) + 2.0, width() - 4.0);
    const QRectF containerBox(std::max(2.0, xOf(sizes.container) - wide), 0, wide, band.top() - 2);
    label(painter, containerBox, Qt::AlignRight, container, containerCrossed ? colours.danger : colours.text);
    m_tips += {containerBox, Glossary::explain(QStringLiteral("container"))};
    painter.setFont(Theme::font(11.5));
    label(painter, {2, 0, containerBox.left() - 10, containerBox.height()}, Qt::AlignLeft,
          m_content.ledger ? QString() : m_content.caption, colours.muted);

    const double y = band.bottom() + Theme::px(4);
    painter.setPen(QPen(heapCrossed ? colours.danger : colours.neutral, Theme::px(1.5)));
    painter.drawLine(QLineF(xOf(0), y, xOf(sizes.heap), y));
    const QString size = (sizes.heapInferred ? u"≈ " : u"") + Format::size(sizes.heap);
    QString heap = (heapCrossed ? tr("heap %1 ran out") : tr("heap %1")).arg(size);
    const QRectF heapBox(xOf(0), y + 1, xOf(sizes.heap) - xOf(0) - 3, Theme::px(16));
    painter.setFont(Theme::font(11.5, heapCrossed ? QFont::DemiBold : QFont::Normal));
    if (const QString longer = heap + u" · " + m_content.heapKey;
        painter.fontMetrics().horizontalAdvance(longer) < heapBox.width())
        heap = longer;
    if (painter.fontMetrics().horizontalAdvance(heap) >= std::max(heapBox.width(), width() - heapBox.right() - 9))
        heap = tr("heap %1").arg(size);
    const bool inside = painter.fontMetrics().horizontalAdvance(heap) < heapBox.width();
    label(painter,
          inside ? heapBox : QRectF(heapBox.right() + 9, heapBox.top(), width() - heapBox.right(), heapBox.height()),
          inside ? Qt::AlignHCenter : Qt::AlignLeft, heap, heapCrossed ? colours.danger : colours.muted);
    m_tips += {heapBox, m_content.heapKey + u'\n' + Glossary::explain(QStringLiteral("heap"))};
}

// Each peak has its own moment, so they stand side by side and are never stacked.
void MemoryChart::paintPeaks(QPainter& painter, const QRectF& area)
{
    const Colours& colours = Theme::colours();
    const Peaks& peaks = m_content.peaks;
    struct Row {
        const char* id;
        QString name;
        Bytes size;
        bool crossed;
        bool showsAlways = false; // so that it is seen when it was not measured
    };
    const bool heapCrossed = m_content.crossed == Boundary::ExecutorHeap || m_content.crossed == Boundary::DriverHeap;
    QList<Row> rows = {{"peak-heap", tr("Peak heap"), peaks.heap, heapCrossed, true},
                       {"peak-rss", tr("Python RSS"), peaks.pythonRss, isContainer(m_content.crossed)},
                       {"peak-rss", tr("JVM RSS"), peaks.jvmRss, false, true},
                       {"peak-storage", tr("Peak storage"), peaks.storage, false},
                       {"peak-execution", tr("Peak execution"), peaks.execution, false},
                       {"off-heap", tr("Peak off-heap"), peaks.offHeap, false}};
    rows.removeIf([&](const Row& row) { return row.size * 200 < m_content.layout.container && !row.showsAlways; });
    std::ranges::stable_partition(rows, [](const Row& row) { return row.size > 0; });
    rows.resize(std::min<qsizetype>(rows.size(), std::max(0, int(area.height()) / Theme::px(15))));
    const double step = std::min(area.height() / double(std::max<qsizetype>(1, rows.size())), double(Theme::px(25)));

    for (qsizetype index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        const bool measured = row.size > 0;
        const QString text = row.name + (measured ? u" " : u": ") + Format::size(measured ? row.size : Unknown);
        painter.setFont(Theme::font(11.5, measured ? QFont::DemiBold : QFont::Normal));
        const double wide = painter.fontMetrics().horizontalAdvance(text) + Theme::px(14);
        const QRectF bar(xOf(0), area.top() + double(index) * step,
                         measured ? std::max(2.0, xOf(row.size) - xOf(0)) : wide,
                         step - Theme::px(step > Theme::px(18) ? 4 : 2));
        const bool inside = wide <= bar.width();
        const QRectF textBox(inside ? bar.left() : bar.right(), bar.top(), wide, bar.height());
        painter.fillRect(textBox, colours.card);
        painter.setPen(measured ? QPen(Qt::NoPen) : QPen(colours.neutral, 1, Qt::DashLine));
        painter.setBrush(!measured ? colours.card : row.crossed ? colours.danger : colours.accent);
        painter.drawRoundedRect(bar, 3, 3);
        label(painter, textBox, Qt::AlignHCenter, text,
              !measured ? colours.muted
              : inside  ? colours.onStrong
                        : colours.text);
        const QString howTo = tr(
            "To measure it, set spark.eventLog.logStageExecutorMetrics and spark.executor.processTreeMetrics.enabled to true.");
        m_tips += {bar | textBox,
                   Glossary::explain(QString::fromLatin1(row.id)) + (measured ? QString() : QString(u'\n' + howTo))};
    }
}

QString MemoryChart::footer() const
{
    const Layout& sizes = m_content.layout;
    if (!known(sizes.taskSlots) || !known(sizes.executionPool()))
        return sizes.process == Process::Driver ? tr("Collected rows and broadcast tables live on this heap.")
                                                : QString();
    return tr("%n task(s) at once: each gets up to %1 of execution memory", nullptr, sizes.taskSlots)
        .arg(Format::size(sizes.taskShare()));
}

QString MemoryChart::describe(QPoint point) const
{
    const auto tip = std::ranges::find_if(m_tips, [point](const auto& entry) { return entry.first.contains(point); });
    return tip == m_tips.end() ? QString() : tip->second;
}

} // namespace headroom
