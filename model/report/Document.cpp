#include "model/report/Document.h"

#include <QLocale>
#include <QRegularExpression>
#include <QUrl>

namespace headroom {

using Kind = Block::Kind;

QString asOneInertLine(QString text)
{
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control || character.category() == QChar::Other_Format)
            character = u' ';
    return text;
}

namespace {

QString asInertCell(const QString& cell)
{
    static const QRegularExpression Formula(QStringLiteral(R"(^\s*(?:[=+@"]|-(?![\d.,]+$)))"));
    return (Formula.match(cell).hasMatch() ? QStringLiteral("'") : QString()) + asOneInertLine(cell);
}

} // namespace

QString toSpreadsheetText(const QList<QStringList>& rows)
{
    QStringList lines;
    for (QStringList cells : rows) {
        std::ranges::transform(cells, cells.begin(), asInertCell);
        lines += cells.join(u'\t');
    }
    return lines.join(u'\n');
}

QString toCsv(const QList<QStringList>& rows)
{
    // Some spreadsheets split at semicolons.
    static const QRegularExpression Special(QStringLiteral(R"([",;])"));
    QString text;
    for (QStringList cells : rows) {
        for (QString& cell : cells) {
            cell = asInertCell(cell);
            if (cell.contains(Special))
                cell = u'"' + cell.replace(u'"', QStringLiteral("\"\"")) + u'"';
        }
        text += cells.join(u',') + u'\n';
    }
    return text;
}

namespace {

QString tableAsText(const QList<QStringList>& rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    QString text;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += asOneInertLine(row[column]).leftJustified(widths[column] + 2);
        text += line.trimmed() + u'\n';
    }
    return text;
}

QString escapedForMarkdown(const QString& text)
{
    // Also what would become a link, a mention or a list by itself.
    static const QRegularExpression Special(
        QStringLiteral(R"(([\\`*_\[\]<>|~&#!@$]|:(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)](?= )))"));
    return asOneInertLine(text).replace(Special, QStringLiteral(R"(\\1)"));
}

QString fenced(const QString& code)
{
    QString fence = QStringLiteral("```");
    while (code.contains(fence))
        fence += u'`';
    return fence + u'\n' + code + u'\n' + fence;
}

constexpr QStringView Style = uR"(
body { font-family: Inter, 'Segoe UI', sans-serif; color: #1c2330; }
h2 { margin-top: 26px; } h3 { margin-bottom: 2px; }
.lead { font-size: large; font-weight: bold; }
pre { background-color: #f1f3f7; font-family: 'JetBrains Mono', Consolas, monospace; font-size: small; white-space: pre-wrap; }
th { text-align: left; color: #5b6679; } td, th { padding: 4px 10px 4px 0; vertical-align: top; }
)";
constexpr QStringView ScreenStyle = uR"(
body { max-width: 60em; margin: 2em auto; padding: 0 1em; line-height: 1.45; }
.lead { font-size: 1.35em; } pre { padding: 10px 12px; border-radius: 6px; overflow-wrap: anywhere; }
img { max-width: 100%; border: 1px solid #dfe3ea; border-radius: 8px; }
table { border-collapse: collapse; } td { border-top: 1px solid #dfe3ea; overflow-wrap: break-word; }
)";

} // namespace

QString toText(const Document& document)
{
    QString text;
    for (const Block& block : document) {
        if (block.kind == Kind::Table) {
            text += tableAsText(block.rows);
        } else if (block.kind == Kind::Code) {
            for (const QString& line : block.text.split(u'\n'))
                text += u"      " + asOneInertLine(line) + u'\n';
        } else if (block.kind != Kind::Image) {
            const bool spaced = block.kind == Kind::Heading || block.kind == Kind::Lead;
            text += (spaced                           ? u"\n"
                     : block.kind == Kind::Bullet     ? u"  - "
                     : block.kind == Kind::Subheading ? u"  "
                                                      : u"") +
                    asOneInertLine(block.text) + u'\n';
        }
    }
    return text;
}

QString toHtml(const Document& document, bool forPrint)
{
    const auto element = [](QStringView tag, const QString& text, QStringView attributes = {}) -> QString {
        return u'<' + tag + attributes + u'>' + text.toHtmlEscaped() + u"</" + tag + u">\n";
    };
    QString html =
        u"<!DOCTYPE html>\n<html lang=\"" + QLocale().bcp47Name() + u"\"><head><meta charset=\"utf-8\">\n" +
        u"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n" +
        element(u"title", document.value(0).text) + u"<style>" + Style + (forPrint ? QStringView() : ScreenStyle) +
        u"</style></head><body>\n";
    for (const Block& block : document) {
        switch (block.kind) {
        case Kind::Title: html += element(u"h1", block.text); break;
        case Kind::Lead: html += element(u"p", block.text, u" class=\"lead\""); break;
        case Kind::Heading: html += element(u"h2", block.text); break;
        case Kind::Subheading: html += element(u"h3", block.text); break;
        case Kind::Paragraph: html += element(u"p", block.text); break;
        case Kind::Bullet: html += u"<ul>" + element(u"li", block.text) + u"</ul>\n"; break;
        case Kind::Code: html += element(u"pre", block.text); break;
        case Kind::Image:
            html += u"<p><img alt=\"" + block.text.toHtmlEscaped() +
                    (forPrint ? QStringLiteral("\" width=\"640\" height=\"%1").arg(qRound(640 * block.aspect))
                              : QString()) +
                    u"\" src=\"data:image/png;base64," + QString::fromLatin1(block.png.toBase64()) + u"\"></p>\n";
            break;
        case Kind::Table:
            html += u"<table width=\"100%\">\n";
            for (const QStringList& row : block.rows) {
                html += u"<tr>";
                for (const QString& cell : row)
                    html += element(&row == &block.rows.first() ? u"th" : u"td", cell, u" align=\"left\"");
                html += u"</tr>\n";
            }
            html += u"</table>\n";
        }
    }
    return html.remove("</ul>\n<ul>") + u"</body></html>\n";
}

QString toMarkdown(const Document& document, const QString& imagePrefix)
{
    QStringList parts;
    int images = 0;
    for (const Block& block : document) {
        const QString text = escapedForMarkdown(block.text);
        switch (block.kind) {
        case Kind::Title: parts += u"# " + text; break;
        case Kind::Lead: parts += u"**" + text + u"**"; break;
        case Kind::Heading: parts += u"## " + text; break;
        case Kind::Subheading: parts += u"### " + text; break;
        case Kind::Paragraph: parts += text; break;
        case Kind::Bullet: parts += u"- " + text; break;
        case Kind::Code: parts += fenced(block.text); break;
        case Kind::Image:
            parts += u"![" + text + u"](" + QString::fromLatin1(QUrl::toPercentEncoding(imagePrefix)) +
                     QString::number(++images) + u".png)";
            break;
        case Kind::Table: {
            QStringList lines;
            for (QStringList row : block.rows) {
                std::ranges::transform(row, row.begin(), escapedForMarkdown);
                lines += u"| " + row.join(u" | ") + u" |";
            }
            lines.insert(1, u'|' + QStringLiteral("---|").repeated(block.rows.first().size()));
            parts += lines.join(u'\n');
        }
        }
    }
    return parts.join(u"\n\n") + u'\n';
}

} // namespace headroom
