#pragma once

#include "model/load/Loader.h"
#include "model/reading/draft/Fragment.h"
#include "model/reading/input/Unpacker.h"
#include "model/reading/input/Workers.h"

#include <deque>

namespace headroom {

struct FileContents {
    std::deque<Fragment> fragments;
    QList<AnalysisPointer> cases;
    QList<Problem> problems;
    QList<std::pair<QString, Problem>> ifUnused; // by location: text that is only worth keeping beside a real log
};

// Tells what an unpacked file is, and reads it into fragments.
class FileLoader
{
public:
    FileLoader(Workers& workers, const LoadOptions& options, FileContents& contents)
        : m_workers(workers), m_options(options), m_contents(contents)
    {
    }

    void readLeaf(const Leaf& leaf, ByteStream& stream);

private:
    struct Source;

    void readContent(const Source& source, ByteStream& stream);
    void readText(const Source& source, ByteStream& stream, std::string_view sample);
    void readCase(const Leaf& leaf, ByteStream& stream);
    template <class Reader>
    void readLog(const Source& source, ByteStream& stream, Reader& reader, bool isEventLog);

    Workers& m_workers;
    const LoadOptions& m_options;
    FileContents& m_contents;
};

} // namespace headroom
