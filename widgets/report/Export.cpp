#include "widgets/report/Export.h"

#include "model/report/Report.h"
#include "model/review/AtomicWrite.h"
#include "model/review/CaseFile.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace headroom {

namespace {

void keepHeadingsWithTheirText(QTextDocument& text)
{
    const auto pageOf = [&](const QTextBlock& block) {
        const double top = text.documentLayout()->blockBoundingRect(block).top() + block.layout()->lineAt(0).y();
        return int(top / text.pageSize().height());
    };
    for (QTextBlock block = text.begin(); block.next().isValid(); block = block.next()) {
        text.pageCount(); // lays out what the last break moved
        if (block.blockFormat().headingLevel() > 0 && pageOf(block) != pageOf(block.next())) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(format);
        }
    }
}

QByteArray pdfOf(const Document& report)
{
    constexpr int ScreenDpi = 96; // what the report's HTML is laid out for
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(report.value(0).text);
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
        writer.setResolution(ScreenDpi);
        QTextDocument text;
        text.documentLayout()->setPaintDevice(&writer);
        text.setDefaultFont(QFont(QStringLiteral("Inter"), 9));
        text.setHtml(toHtml(report, true));
        text.setPageSize(QSizeF(writer.width(), writer.height()));
        keepHeadingsWithTheirText(text);
        text.print(&writer);
    }
    return buffer.data();
}

QString writeMarkdown(const QString& path, const Document& report)
{
    const QFileInfo target(path);
    const QString prefix = target.completeBaseName() + u"-chart-";
    int number = 0;
    for (const Block& block : report)
        if (block.kind == Block::Kind::Image)
            if (QString error =
                    writeAtomically(target.path() + u'/' + prefix + QString::number(++number) + u".png", block.png);
                !error.isEmpty())
                return error;
    return writeAtomically(path, toMarkdown(report, prefix).toUtf8());
}

} // namespace

bool isExportFormat(const QString& path)
{
    return QStringList{"html", "pdf", "md", "headroom"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString exportTo(const QString& path, const Analysis& analysis, const Notes& notes, const Document& charts,
                 const Analysis* rerun)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!isExportFormat(path))
        return Phrase::tr("The name must end in .html, .pdf, .md or .headroom.").text();
    // Before a Markdown report's pictures are written.
    if (QString refusal = whyProtected(path); !refusal.isEmpty())
        return refusal;
    if (suffix == u"headroom")
        return writeAtomically(path, caseFileOf(analysis, notes, rerun));
    const Document report = fullReport(analysis, notes, charts, rerun);
    if (suffix == u"md")
        return writeMarkdown(path, report);
    return writeAtomically(path, suffix == u"pdf" ? pdfOf(report) : toHtml(report).toUtf8());
}

} // namespace headroom
