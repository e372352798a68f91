#pragma once

#include "widgets/common/Selection.h"

#include <functional>

namespace headroom {

// What a table shows. Rows are numbers that the functions turn into text on demand, so a million cost little.
// The functions own what they read, since sorting and filtering call them off the GUI thread.
struct Table {
    enum class Tone : quint8 { Normal, Quiet, Strong, Bad };
    struct Column {
        QString title;
        std::function<QString(qint32)> text;
        std::function<qint64(qint32)> number = {}; // makes it sort by value, and align right
        QString glossaryId = {};
        qint64 fullBar = 0; // draws `number` as a bar, which this value fills
    };

    QList<Column> columns;
    std::vector<qint32> items;
    QString whyEmpty;
    std::function<Tone(qint32)> tone = {};
    std::function<QString(qint32)> tip = {};
    std::function<void(Selection&, qint32)> select = {};
    std::function<qint32(const Focus&)> selected = {};

    void addRange(qsizetype count);
    // Adds a column whose bars are to scale with its largest value. Call once the items are there.
    void addBars(Column column);
    // From rows that are already text; the first is the header.
    static Table ofText(const QList<QStringList>& rows);
};

// An unmeasured figure is a dash: never a zero.
Table::Column figureColumn(const QString& title, const std::function<qint64(qint32)>& value,
                           const std::function<QString(qint64)>& format, const char* glossaryId = "");

} // namespace headroom
