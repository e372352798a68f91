#pragma once

#include <QStringList>

namespace headroom {

// A report as plain blocks of plain text. Only the writers below know markup, and each escapes everything.
struct Block {
    enum class Kind : quint8 { Title, Lead, Heading, Subheading, Paragraph, Bullet, Code, Table, Image };

    Kind kind = Kind::Paragraph;
    QString text = {}; // an image's caption
    QList<QStringList> rows = {}; // the first is the header
    QByteArray png = {};
    double aspect = 1; // an image's height over its width
};

using Document = QList<Block>;

QString toText(const Document& document);
// One file that needs nothing else. `forPrint` leaves out what QTextDocument cannot lay out.
QString toHtml(const Document& document, bool forPrint = false);
// Tickets do not show embedded pictures, so image number N is linked as `imagePrefix` + N + ".png".
QString toMarkdown(const Document& document, const QString& imagePrefix);

// For a terminal or a chat: text from a log cannot move the cursor or start a new line.
QString asOneInertLine(QString text);
// Tab-separated, such that a spreadsheet takes no cell for a formula.
QString toSpreadsheetText(const QList<QStringList>& rows);
// The same, as RFC 4180 quotes it.
QString toCsv(const QList<QStringList>& rows);

} // namespace headroom
