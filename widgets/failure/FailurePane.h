#pragma once

#include "model/detail/Aftermath.h"
#include "model/log/StackTrace.h"
#include "widgets/common/Pane.h"
#include "widgets/log/Documents.h"

class QTreeWidget;

namespace headroom {

class TablePane;

// The selected failure: its root exception, its frames by what they were doing, and what stands around it.
class FailurePane : public Pane
{
    Q_OBJECT

public:
    FailurePane(Selection& selection, Documents& documents);

    bool takesFilter() const override;
    void setFilter(const QString& text) override;

private:
    void forget() override;
    void follow() override;
    void showForm();
    void readTrace(qsizetype quote);
    void showTrace(const StackTrace& trace);
    void listFolds(const StackTrace& trace);
    void listFacts(const Aftermath& around, const QStringList& wrappers);
    void addFact(const QString& title, QWidget* value);
    void addLinks(const QString& title, const QList<Aftermath::Link>& links);

    Documents& m_documents;
    Background m_reading;
    Background m_counting;
    qint32 m_failure = Unknown;
    QString m_text;
    QToolButton* m_all = new QToolButton;
    QToolButton* m_copy;
    QToolButton* m_inLog;
    QStackedLayout* m_forms;
    TablePane* m_list;
    ElidedLabel* m_root = new ElidedLabel("dangerText");
    ElidedLabel* m_circumstances = new ElidedLabel("muted");
    QTreeWidget* m_folds;
    QLabel* m_withoutFrames = makeParagraph({});
    QVBoxLayout* m_facts;
};

} // namespace headroom
