#include "widgets/log/Documents.h"

namespace headroom {

Documents::Documents(Selection& selection, QObject* parent) : QObject(parent), m_selection(selection)
{
    connect(&selection, &Selection::analysisChanged, this, [this] {
        m_read.clear();
        m_reading.clear();
        m_waiting.clear();
    });
}

void Documents::fetch(qint32 file, const QObject* asker, Receiver receive)
{
    m_waiting.remove(asker);
    if (const auto document = m_read.value(file))
        return receive(document);
    m_waiting[asker] = {file, std::move(receive)};
    for (auto& [other, reading] : m_reading)
        if (std::ranges::none_of(m_waiting, [wanted = other](const auto& waiting) { return waiting.first == wanted; }))
            reading.cancel();
    if (m_reading[file].isRunning())
        return;
    m_reading[file].start([analysis = m_selection.analysis(),
                           file](Progress& progress) { return LogDocument::open(analysis, file, progress); },
                          [this, file](const std::shared_ptr<const LogDocument>& document) {
                              constexpr qsizetype MostKept = 4;
                              if (m_read.size() >= MostKept)
                                  m_read.clear();
                              m_read[file] = document;
                              for (const QObject* waiter : m_waiting.keys())
                                  if (m_waiting.value(waiter, {Unknown, {}}).first == file)
                                      m_waiting.take(waiter).second(document);
                          });
}

} // namespace headroom
