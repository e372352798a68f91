#include "model/load/FileLoader.h"

#include "model/reading/input/Content.h"
#include "model/reading/input/Opening.h"
#include "model/reading/text/Export.h"
#include "model/reading/text/Mangling.h"
#include "model/reading/text/ProvenanceLines.h"
#include "model/reading/text/TextReader.h"
#include "model/review/CaseFile.h"

namespace headroom {

struct FileLoader::Source {
    const Leaf& leaf;
    std::string start;
    bool isJsonDocument = false;
    // The rest is set where an export's unwrapped log is read in place of the file.
    bool isBrokenExport = false;
    std::optional<quint32> lineCount = {};
    std::shared_ptr<const std::vector<quint32>> lines = {};

    quint32 lineInFile(quint32 line) const
    {
        return lines && line > 0 && line <= lines->size() ? (*lines)[line - 1] : line;
    }
};

void FileLoader::readLeaf(const Leaf& leaf, ByteStream& stream)
{
    const std::string_view start = stream.peek(ContentSampleBytes);
    Source source{leaf, std::string(start.substr(0, OpeningBytes)),
                  start.starts_with("{\n") || start.starts_with("{\r\n")};
    std::optional<ExportedLog> exported = readExport(stream);
    if (!exported) {
        readContent(source, stream);
    } else if (!stream.allowance().exhausted()) {
        if (stream.damage() != Damage::None)
            m_contents.problems += {stream.damage() == Damage::Cut ? Problem::Kind::Cut : Problem::Kind::Corrupt,
                                    leaf.name, exported->sourceLineCount};
        source.isJsonDocument &= !exported->isUnwrapped && !exported->isBroken;
        source.isBrokenExport = exported->isBroken;
        source.lineCount = exported->sourceLineCount;
        source.lines = std::make_shared<std::vector<quint32>>(std::move(exported->sourceLines));
        Allowance allowance(std::ssize(exported->text), stream.allowance().progress);
        MemoryStream plain(std::exchange(exported->text, {}), allowance);
        readContent(source, plain);
    }
}

void FileLoader::readContent(const Source& source, ByteStream& stream)
{
    const Leaf& leaf = source.leaf;
    const std::string sample(stream.peek(ContentSampleBytes).substr(0, ContentSampleBytes));
    const auto recognised = recogniseContent(sample);
    if (const auto* refusal = std::get_if<Problem::Kind>(&recognised)) {
        const bool damaged = stream.damage() != Damage::None && *refusal == Problem::Kind::Empty;
        m_contents.problems += {damaged ? Problem::Kind::Corrupt : *refusal, leaf.name};
    } else if (std::get<Content>(recognised) == Content::CaseFile) {
        readCase(leaf, stream);
    } else if (std::get<Content>(recognised) == Content::Text) {
        readText(source, stream, sample);
    } else if (const auto mangling = manglingOf(sample)) {
        m_contents.problems += {*mangling, leaf.name};
    } else {
        EventReader reader(m_options.parse);
        readLog(source, stream, reader, true);
    }
}

void FileLoader::readText(const Source& source, ByteStream& stream, std::string_view sample)
{
    const Leaf& leaf = source.leaf;
    const auto before = std::ssize(m_contents.fragments);
    TextReader reader;
    readLog(source, stream, reader, false);
    const auto fragments = std::ranges::subrange(m_contents.fragments.begin() + before, m_contents.fragments.end());
    if (const auto mangling = source.isBrokenExport ? Problem::Kind::BrokenExport : manglingOf(sample)) {
        // A failure that shows all the same is worth a verdict. That none shows proves nothing.
        const auto failing = std::ranges::find_if(
            fragments, [](const Fragment& fragment) { return !fragment.draft.run.failures.isEmpty(); });
        (failing == fragments.end() ? m_contents.problems : failing->draft.run.problems) += {*mangling, leaf.name};
        if (failing == fragments.end()) {
            m_contents.fragments.erase(fragments.begin(), fragments.end());
            return;
        }
    }
    for (Fragment& fragment : fragments) {
        const Run& run = fragment.draft.run;
        fragment.isHearsay = source.isJsonDocument && !known(run.start) && run.tasks.empty();
        if (!fragment.isBySpark && !fragment.isSystemKill && fragments.size() == 1) {
            fragment.provenance = provenanceOfFile(sample);
            fragment.isBySpark = fragment.provenance.hosts.isEmpty() && isLoggedBySpark(sample);
        }
    }
    const bool isPage = toQString(sample.substr(0, 200)).contains(u"<html", Qt::CaseInsensitive);
    const bool saysAnything = std::ranges::any_of(fragments, [](const Fragment& fragment) {
        return fragment.recognised || !fragment.draft.run.collections.isEmpty();
    });
    m_contents.ifUnused += {leaf.location,
                            {saysAnything ? Problem::Kind::Unrelated
                             : isPage     ? Problem::Kind::WebPage
                                          : Problem::Kind::OtherText,
                             leaf.name}};
}

void FileLoader::readCase(const Leaf& leaf, ByteStream& stream)
{
    auto read = readCaseFile(stream);
    if (auto* problem = std::get_if<Problem>(&read)) {
        problem->file = leaf.name;
        m_contents.problems += *problem;
    } else {
        Case& opened = std::get<Case>(read);
        m_contents.cases += analyse(std::move(opened.run), opened.notes,
                                    opened.compared ? analyse(std::move(*opened.compared)) : nullptr);
    }
}

template <class Reader>
void FileLoader::readLog(const Source& source, ByteStream& stream, Reader& reader, bool isEventLog)
{
    const Leaf& leaf = source.leaf;
    const LinesRead lines = readLines(stream, reader, m_workers, m_options.blockBytes);
    std::deque<Fragment> fragments = reader.finish();
    const bool anyRecognised = std::ranges::any_of(fragments, &Fragment::recognised);
    if (lines.problem) {
        QList<Problem>& problems = anyRecognised ? fragments.back().draft.run.problems : m_contents.problems;
        problems.removeIf([](const Problem& problem) { return problem.kind == Problem::Kind::LastEventCut; });
        problems += {*lines.problem, leaf.name, lines.problemLine};
    }
    if (stream.allowance().exhausted())
        return;
    for (Fragment& fragment : fragments) {
        for (Problem& problem : fragment.draft.run.problems) {
            problem.file = leaf.name;
            problem.line = source.lineInFile(problem.line);
        }
        if (isEventLog && !fragment.recognised)
            m_contents.problems += fragment.draft.run.problems;
        if (!fragment.recognised && (isEventLog || anyRecognised))
            continue;
        fragment.file = {leaf.name, isEventLog, Process::Unclear, source.lineCount.value_or(lines.count), leaf.origin};
        noteOpening(source.start, fragment.file);
        fragment.sourceLines = source.lines;
        fragment.location = leaf.location;
        if (m_options.found && known(fragment.draft.run.identity.start))
            m_options.found(fragment.draft.run.identity);
        m_contents.fragments.push_back(std::move(fragment));
    }
}

} // namespace headroom
