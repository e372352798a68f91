#pragma once

#include "model/log/LogDocument.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace headroom {

// Paints the few lines of a log that are in sight. The scroll bar counts all rows, and hidden ones are stepped over.
class LogArea : public QAbstractScrollArea
{
    Q_OBJECT

public:
    LogArea();

    void setDocument(std::shared_ptr<const LogDocument> document);
    void setMatches(std::vector<quint32> rows);
    const std::vector<quint32>& matches() const { return m_matches; }
    void setLeastLevel(Level level);
    void setFolding(bool folding);
    // Unset, an event shows as its raw text; set, as its fields, with times in this zone.
    void setFields(std::optional<Millis> zoneOffset);
    // Selects a row and brings it into sight, without a signal.
    void showRow(quint32 row);
    qint64 currentRow() const { return m_current; }
    // A wrapped row appears once for each of its pieces.
    std::vector<quint32> rowsInSight() const;
    int lineHeight() const;

signals:
    void rowChosen(quint32 row);
    void rowOpened(quint32 row);

private:
    class MarkedScrollBar;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    qint64 rowCount() const { return m_document ? m_document->rowCount() : 0; }
    bool isShown(qint64 row) const;
    // How many frames this row stands for, if it is the stub of a folded trace.
    qint64 foldedAt(qint64 row) const;
    qint64 depthInTrace(qint64 row) const;
    qint64 step(qint64 row, int shownRows) const;
    int pageRows() const;
    int gutterWidth() const;
    QStringList piecesOf(quint32 row);
    void updateScrollBars();
    void choose(qint64 row, bool extend);
    void copy() const;
    const QString& textOf(quint32 row);

    std::shared_ptr<const LogDocument> m_document;
    std::vector<quint32> m_matches;
    QCache<quint32, QString> m_texts{500};
    QSet<qint64> m_unfolded; // the rows of open traces
    Level m_leastLevel = Level::None;
    bool m_folding = true;
    std::optional<Millis> m_fieldsZone;
    qint64 m_current = Unknown;
    qint64 m_anchor = Unknown; // the other end of the selection
    int m_currentPieces = 1;
    int m_wheelRest = 0;
};

} // namespace headroom
