#include "model/log/RawLines.h"

#include "model/reading/input/Opening.h"
#include "model/reading/input/Unpacker.h"
#include "model/reading/text/Unwrap.h"
#include "model/run/Replace.h"

namespace headroom {

QString presentLine(std::string_view line, const Redactor& redactor, size_t limit)
{
    // Masked before the final cut, which could otherwise hide what makes a secret recognisable.
    constexpr size_t Margin = 1000;
    const std::string plain = withoutColourCodes(line.substr(0, limit + Margin));
    QString text = redactor.apply(withPlainSpaces(QString::fromStdString(plain)));
    // The end of what was read may be half a secret.
    if (line.size() >= limit + Margin && !text.endsWith(Mask))
        text.chop(qsizetype(Margin) / 2);
    if (line.size() >= limit + Margin || text.size() > qsizetype(limit))
        text = text.left(qsizetype(limit)) + u'…';
    return text.remove(u'\r').replace(u'\t', "    ");
}

bool rereadLog(const LogFile& file, Progress& progress, const std::function<void(ByteStream&)>& read)
{
    bool isSame = false;
    reopen(file.origin, progress, [&](const Leaf&, ByteStream& stream) {
        isSame = opensAs(stream.peek(OpeningBytes), file);
        if (isSame)
            read(stream);
    });
    return isSame;
}

void readLineByLine(ByteStream& stream, size_t limit, const std::function<bool(std::string_view)>& visit)
{
    std::string line;
    for (std::string_view input = stream.peek(1); !input.empty(); input = stream.peek(1)) {
        const size_t end = input.find('\n');
        line += input.substr(0, std::min(end, limit - line.size()));
        stream.skip(end == std::string_view::npos ? input.size() : end + 1);
        if (end != std::string_view::npos) {
            if (!visit(line))
                return;
            line.clear();
        }
    }
    if (!line.empty())
        visit(line);
}

} // namespace headroom
