#include "widgets/log/LogArea.h"

#include "model/log/EventFields.h"
#include "widgets/common/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace headroom {

namespace {

constexpr qint64 FramesKept = 2;

double columnWidth()
{
    return QFontMetricsF(Theme::codeFont()).horizontalAdvance(u'0');
}

} // namespace

class LogArea::MarkedScrollBar : public QScrollBar
{
public:
    explicit MarkedScrollBar(const LogArea& area) : m_area(area) {}

private:
    void paintEvent(QPaintEvent* event) override
    {
        QScrollBar::paintEvent(event);
        if (m_area.rowCount() == 0)
            return;
        QPainter painter(this);
        const auto mark = [&](const std::vector<quint32>& rows, int left, const QColor& colour) {
            for (auto row = rows.begin(); row != rows.end();) {
                const qint64 y = *row * qint64(height() - 2) / m_area.rowCount();
                painter.fillRect(left, int(y), width() / 2, 2, colour);
                row = std::lower_bound(row + 1, rows.end(), (y + 1) * m_area.rowCount() / std::max(1, height() - 2));
            }
        };
        mark(m_area.m_matches, 0, Theme::colours().warning);
        mark(m_area.m_document->memoryErrors(), width() / 2, Theme::colours().danger);
    }

    const LogArea& m_area;
};

LogArea::LogArea()
{
    setAccessibleName(tr("Log"));
    setFrameShape(NoFrame);
    setVerticalScrollBar(new MarkedScrollBar(*this));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumHeight(40);
}

void LogArea::setDocument(std::shared_ptr<const LogDocument> document)
{
    m_document = std::move(document);
    m_texts.clear();
    m_unfolded.clear();
    m_matches.clear();
    m_current = m_anchor = Unknown;
    verticalScrollBar()->setValue(0);
    horizontalScrollBar()->setRange(0, 0);
    updateScrollBars();
}

void LogArea::setMatches(std::vector<quint32> rows)
{
    m_matches = std::move(rows);
    updateScrollBars();
}

void LogArea::setLeastLevel(Level level)
{
    m_leastLevel = level;
    updateScrollBars();
}

void LogArea::setFields(std::optional<Millis> zoneOffset)
{
    m_fieldsZone = zoneOffset;
    m_texts.clear();
    viewport()->update();
}

void LogArea::setFolding(bool folding)
{
    m_folding = folding;
    m_unfolded.clear();
    updateScrollBars();
}

int LogArea::lineHeight() const
{
    return Theme::px(18);
}

int LogArea::pageRows() const
{
    return std::max(1, viewport()->height() / lineHeight());
}

qint64 LogArea::depthInTrace(qint64 row) const
{
    qint64 depth = 0;
    while (depth <= FramesKept + 1 && row - depth >= 0 && m_document->isFrame(quint32(row - depth)))
        ++depth;
    return depth;
}

bool LogArea::isShown(qint64 row) const
{
    if (row == m_current)
        return true;
    return m_document->levelOf(quint32(row)) >= m_leastLevel &&
           (!m_folding || depthInTrace(row) <= FramesKept + 1 || m_unfolded.contains(row));
}

qint64 LogArea::foldedAt(qint64 row) const
{
    if (!m_folding || depthInTrace(row) != FramesKept + 1 || m_unfolded.contains(row))
        return 0;
    qint64 end = row;
    while (end < rowCount() && m_document->isFrame(quint32(end)))
        ++end;
    return end - row > 1 ? end - row : 0;
}

qint64 LogArea::step(qint64 row, int shownRows) const
{
    const int direction = shownRows < 0 ? -1 : 1;
    for (qint64 next = row + direction; shownRows != 0 && next >= 0 && next < rowCount(); next += direction) {
        if (isShown(next)) {
            row = next;
            shownRows -= direction;
        }
    }
    return row;
}

std::vector<quint32> LogArea::rowsInSight() const
{
    std::vector<quint32> rows;
    for (qint64 row = verticalScrollBar()->value(); row < rowCount() && std::ssize(rows) < pageRows(); ++row)
        if (isShown(row))
            rows.insert(rows.end(), size_t(row == m_current ? m_currentPieces : 1), quint32(row));
    rows.resize(std::min(rows.size(), size_t(pageRows())));
    return rows;
}

int LogArea::gutterWidth() const
{
    return qCeil(columnWidth() * double(QString::number(m_document->highestLine()).size() + 2));
}

// The selected line wraps: the error is usually at its far end.
QStringList LogArea::piecesOf(quint32 row)
{
    constexpr int MostPieces = 3;
    const auto columns = std::max<qsizetype>(20, qsizetype((viewport()->width() - gutterWidth()) / columnWidth()) - 1);
    QStringList pieces = {textOf(row)};
    while (row == m_current && pieces.last().size() > columns && pieces.size() < std::min(MostPieces, pageRows())) {
        const QString rest = pieces.takeLast();
        qsizetype cut = rest.lastIndexOf(u": ", columns - 2) + 2;
        cut = cut > columns / 2 ? cut : rest.lastIndexOf(u' ', columns) + 1;
        cut = cut > columns / 2 ? cut : columns;
        pieces << rest.first(cut) << u"  " + rest.sliced(cut);
    }
    return pieces;
}

void LogArea::updateScrollBars()
{
    m_currentPieces = known(m_current) ? int(piecesOf(quint32(m_current)).size()) : 1;
    verticalScrollBar()->setRange(
        0, rowCount() > 0 ? int(std::min(step(rowCount(), m_currentPieces - 1 - pageRows()), rowCount() - 1)) : 0);
    verticalScrollBar()->setPageStep(pageRows());
    verticalScrollBar()->update();
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(Theme::px(24));
    viewport()->update();
}

void LogArea::showRow(quint32 row)
{
    if (row >= rowCount())
        return;
    m_current = m_anchor = row;
    updateScrollBars();
    if (std::ranges::count(rowsInSight(), row) < m_currentPieces)
        verticalScrollBar()->setValue(int(step(row, -(pageRows() - m_currentPieces) / 3)));
}

const QString& LogArea::textOf(quint32 row)
{
    if (!m_texts.contains(row))
        m_texts.insert(
            row, new QString(m_fieldsZone ? asFields(m_document->text(row), *m_fieldsZone) : m_document->text(row)));
    return *m_texts[row];
}

void LogArea::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& colours = Theme::colours();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours.card);
    if (rowCount() == 0)
        return;
    painter.setFont(Theme::codeFont());
    const double advance = columnWidth();
    const int gutter = gutterWidth();
    const auto firstColumn = qsizetype(horizontalScrollBar()->value() / advance);
    qsizetype longest = 0;
    QRect line(0, 0, viewport()->width(), lineHeight());
    qint64 previous = Unknown;
    qsizetype piece = 0;
    for (const quint32 row : rowsInSight()) {
        piece = std::exchange(previous, row) == row ? piece + 1 : 0;
        const bool isError = std::ranges::binary_search(m_document->memoryErrors(), row);
        if (row >= std::min(m_current, m_anchor) && row <= std::max(m_current, m_anchor)) {
            painter.fillRect(line, isError ? colours.dangerSoft : colours.accentSoft);
            painter.fillRect(0, line.top(), Theme::px(2), line.height(), isError ? colours.danger : colours.accent);
        } else if (std::ranges::binary_search(m_matches, row)) {
            painter.fillRect(line, colours.warningSoft);
        }
        painter.setPen(colours.muted);
        if (piece == 0)
            painter.drawText(QRect(0, line.top(), gutter - qCeil(advance), line.height()),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(m_document->lineOf(row)));

        const qint64 folded = foldedAt(row);
        const QString text = folded > 0         ? QString(u"    ▸ " + tr("%n more frame(s)", nullptr, int(folded)))
                             : row == m_current ? piecesOf(row).value(piece)
                                                : textOf(row);
        const Level level = m_document->levelOf(row);
        painter.setPen(folded > 0                 ? colours.accent
                       : isError                  ? colours.danger
                       : m_document->isFrame(row) ? colours.text
                       : level >= Level::Warning  ? (level == Level::Error ? colours.danger : colours.warning)
                       : level == Level::Info     ? colours.muted
                                                  : colours.text);
        painter.drawText(line.adjusted(gutter, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         text.mid(firstColumn, qsizetype(line.width() / advance) + 1));
        longest = std::max(longest, text.size());
        line.translate(0, lineHeight());
    }
    // Only ever wider, so that the bar does not jump while scrolling.
    horizontalScrollBar()->setMaximum(std::max(horizontalScrollBar()->maximum(),
                                               gutter + qCeil(double(longest + 1) * advance) - viewport()->width()));
}

void LogArea::resizeEvent(QResizeEvent* /*event*/)
{
    const qint64 anchor = m_anchor;
    if (known(m_current))
        verticalScrollBar()->setValue(int(std::min(m_current + 1, rowCount()))); // so that it is placed anew
    if (known(m_current))
        showRow(quint32(m_current));
    m_anchor = anchor;
    updateScrollBars();
}

void LogArea::wheelEvent(QWheelEvent* event)
{
    constexpr int UnitsForALine = 40;
    if (std::abs(event->angleDelta().x()) > std::abs(event->angleDelta().y()) || rowCount() == 0) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    m_wheelRest -= event->angleDelta().y();
    verticalScrollBar()->setValue(int(step(verticalScrollBar()->value(), m_wheelRest / UnitsForALine)));
    m_wheelRest %= UnitsForALine;
}

void LogArea::choose(qint64 row, bool extend)
{
    const qint64 anchor = extend && known(m_anchor) ? m_anchor : row;
    m_current = row;
    updateScrollBars();
    if (std::ranges::count(rowsInSight(), row) < m_currentPieces)
        verticalScrollBar()->setValue(
            int(row < verticalScrollBar()->value() ? row : step(row, m_currentPieces - pageRows())));
    emit rowChosen(quint32(row));
    m_anchor = anchor;
    viewport()->update();
}

void LogArea::mousePressEvent(QMouseEvent* event)
{
    const auto rows = rowsInSight();
    const auto index = size_t(event->pos().y() / lineHeight());
    if (index >= rows.size() || event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    for (qint64 frame = foldedAt(rows[index]) - 1; frame >= 0; --frame)
        m_unfolded += rows[index] + frame;
    choose(rows[index], event->modifiers().testFlag(Qt::ShiftModifier));
}

void LogArea::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    if (known(m_current))
        emit rowOpened(quint32(m_current));
}

void LogArea::copy() const
{
    constexpr qint64 MostLines = 5000;
    constexpr size_t LongestLine = 20'000;
    QStringList lines;
    const qint64 first = std::min(m_current, m_anchor);
    for (qint64 row = first; row <= std::min(std::max(m_current, m_anchor), first + MostLines); ++row)
        lines += m_document->text(quint32(row), LongestLine);
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

void LogArea::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, qint64> moves = {
        {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -pageRows()}, {Qt::Key_PageDown, pageRows()}};
    const bool extend = event->modifiers().testFlag(Qt::ShiftModifier);
    if (rowCount() > 0 && moves.contains(event->key()))
        choose(step(known(m_current) ? m_current : verticalScrollBar()->value(), int(moves[event->key()])), extend);
    else if (rowCount() > 0 && (event->key() == Qt::Key_Home || event->key() == Qt::Key_End))
        choose(event->key() == Qt::Key_Home ? 0 : rowCount() - 1, extend);
    else if (known(m_current) && event->key() == Qt::Key_Return)
        emit rowOpened(quint32(m_current));
    else if (known(m_current) && event->matches(QKeySequence::Copy))
        copy();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace headroom
