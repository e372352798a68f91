#pragma once

#include "model/log/LogDocument.h"
#include "widgets/common/Background.h"
#include "widgets/common/Selection.h"

#include <map>

namespace headroom {

// The open run's logs, indexed when first asked for, for the panes that read them.
class Documents : public QObject
{
public:
    using Receiver = std::function<void(const std::shared_ptr<const LogDocument>&)>;

    Documents(Selection& selection, QObject* parent);

    // Calls `receive` now, or when the file is read. A later call for the same `asker` takes its place.
    void fetch(qint32 file, const QObject* asker, Receiver receive);

private:
    Selection& m_selection;
    QHash<qint32, std::shared_ptr<const LogDocument>> m_read;
    std::map<qint32, Background> m_reading;
    QHash<const QObject*, std::pair<qint32, Receiver>> m_waiting;
};

} // namespace headroom
