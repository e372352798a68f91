#include "widgets/failure/FailurePane.h"

#include "model/learn/Glossary.h"
#include "widgets/common/Theme.h"
#include "widgets/tables/RunTables.h"
#include "widgets/tables/TablePane.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollArea>
#include <QStackedLayout>
#include <QTreeWidget>

namespace headroom {

FailurePane::FailurePane(Selection& selection, Documents& documents)
    : Pane(selection, tr("Failure")), m_documents(documents),
      m_copy(makeLink(tr("Copy"), this, [this] { QGuiApplication::clipboard()->setText(m_text); })),
      m_inLog(makeLink(tr("In the log"), this,
                       [this] { this->selection().selectEvidence(failureEvidence(run(), {}, m_failure)); })),
      m_forms(new QStackedLayout), m_list(new TablePane(selection, tr("Failures"), RunTables::failures)),
      m_folds(new QTreeWidget)
{
    m_all->setObjectName("allFailures");
    m_all->setCheckable(true);
    m_copy->setObjectName("copyTrace");
    m_inLog->setObjectName("failureInLog");
    for (QToolButton* control : {m_copy, m_inLog, m_all})
        addControl(control);
    m_folds->setAccessibleName(tr("Stack frames"));
    m_folds->setColumnCount(3);
    m_folds->setHeaderHidden(true);
    m_folds->setUniformRowHeights(true);
    m_folds->setTextElideMode(Qt::ElideLeft);
    m_folds->setExpandsOnDoubleClick(false);
    m_folds->setMinimumHeight(20);
    m_folds->header()->setStretchLastSection(false);
    m_folds->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_folds->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_withoutFrames->setAlignment(Qt::AlignTop);
    m_withoutFrames->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* heading = makeBox<QHBoxLayout>(nullptr, 0, 12);
    heading->addWidget(m_root);
    heading->addWidget(m_circumstances, 1);
    auto* facts = new QWidget;
    auto* top = makeBox<QVBoxLayout>(facts, 0, 0);
    m_facts = makeBox<QVBoxLayout>(nullptr, 0, 0);
    top->addLayout(m_facts);
    top->addStretch();
    QScrollArea* scroll = makeScrollArea(facts);
    scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* columns = makeBox<QHBoxLayout>(nullptr, 0, 14);
    columns->addWidget(m_folds, 3);
    columns->addWidget(m_withoutFrames, 3);
    columns->addWidget(scroll, 2);
    auto* trace = new QWidget;
    auto* box = makeBox<QVBoxLayout>(trace, 0, 3);
    box->addLayout(heading);
    box->addLayout(columns, 1);
    auto* body = new QWidget;
    body->setLayout(m_forms);
    m_forms->addWidget(trace);
    m_forms->addWidget(m_list);
    setBody(body);

    connect(m_all, &QToolButton::toggled, this, &FailurePane::showForm);
    connect(m_folds, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
    // In large type there is no room side by side.
    const auto arrange = [columns] {
        columns->setDirection(Theme::isPresenting() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    };
    arrange();
    connect(&Theme::instance(), &Theme::changed, this, [this, arrange] {
        arrange();
        m_failure = Unknown;
        if (isVisible())
            follow();
    });
}

bool FailurePane::takesFilter() const
{
    return m_forms->currentWidget() == m_list;
}

void FailurePane::setFilter(const QString& text)
{
    m_list->setFilter(text);
}

void FailurePane::forget()
{
    m_reading.cancel();
    m_counting.cancel();
    m_failure = Unknown;
    m_text.clear();
    m_folds->clear();
    m_all->setChecked(false);
}

// In a lesson, finding the first failure is the task.
void FailurePane::showForm()
{
    const bool lists = m_all->isChecked() || selection().isConcealed();
    m_forms->setCurrentIndex(int(lists));
    m_all->setText(tr("All %Ln", "failures", int(run().failures.size())));
    m_all->setVisible(!selection().isConcealed() && !run().failures.isEmpty());
    for (QToolButton* control : {m_copy, m_inLog})
        control->setVisible(!lists && !run().failures.isEmpty());
    emit formChanged();
}

void FailurePane::follow()
{
    showForm();
    explainEmpty(run().failures.isEmpty() ? tr("These logs report no failure.") : QString());
    const qint32 failure = known(focus().failure) ? focus().failure
                           : known(m_failure)     ? m_failure
                                                  : std::max(0, selection().verdict().failure);
    if (run().failures.isEmpty() || selection().isConcealed() || std::exchange(m_failure, failure) == failure)
        return;
    showTrace({});
    readTrace(0);
}

// The clearest report of a failure is not always the one with its frames.
void FailurePane::readTrace(qsizetype quote)
{
    constexpr qsizetype MostTried = 3;
    if (!known(m_failure))
        return;
    const QList<Quote>& quotes = run().failures[m_failure].quotes;
    const LineRef where = quotes[quote].where;
    const bool hasMore = quote + 1 < std::min(quotes.size(), MostTried);
    m_reading.cancel();
    m_documents.fetch(where.file, this, [=, this](const std::shared_ptr<const LogDocument>& log) {
        m_reading.start([=, isEventLog = run().files[where.file].isEventLog](
                            Progress&) { return StackTrace::read(*log, where.line, isEventLog); },
                        [=, this](const StackTrace& trace) {
                            if (quote == 0 || !trace.folds.isEmpty())
                                showTrace(trace);
                            if (trace.folds.isEmpty() && hasMore)
                                readTrace(quote + 1);
                        });
    });
}

void FailurePane::showTrace(const StackTrace& trace)
{
    if (!known(m_failure))
        return;
    constexpr qsizetype LongestShown = 1500;
    const Failure& failure = run().failures[m_failure];
    m_text = trace.text.isEmpty() ? failure.quotes.first().text : trace.text;
    m_root->setText(!trace.root.isEmpty() ? trace.root : describeFailure(failure).text());
    m_withoutFrames->setText(m_text.left(LongestShown) + u'\n' +
                             Glossary::explain(u"exit-" + QString::number(failure.exitCode)));
    m_withoutFrames->setVisible(trace.folds.isEmpty());
    m_folds->setVisible(!trace.folds.isEmpty());
    listFolds(trace);
    m_counting.startUnlessSmall(
        size_t(run().failures.size()) * 10, // each costs as much as ten tasks
        [analysis = selection().analysis(), failure = m_failure](Progress&) { return Aftermath(*analysis, failure); },
        [this, wrappers = trace.wrappers](const Aftermath& around) { listFacts(around, wrappers); });
}

void FailurePane::listFolds(const StackTrace& trace)
{
    const Colours& colours = Theme::colours();
    const Holder held = selection().verdict().holder;
    bool marked = !isNamed(held);
    m_folds->clear();
    for (const StackTrace::Fold& fold : trace.folds) {
        const bool isOwn = !fold.userCode.isEmpty();
        auto* item = new QTreeWidgetItem(m_folds, {isOwn           ? tr("Your code")
                                                   : fold.activity ? infoOf(*fold.activity).title.text()
                                                                   : tr("Other code"),
                                                   isOwn ? fold.userCode + u"  " + fold.method : fold.method,
                                                   tr("%Ln frame(s)", nullptr, int(fold.frames.size()))});
        item->setFont(1, Theme::codeFont(11));
        item->setForeground(1, isOwn ? colours.text : colours.muted);
        item->setForeground(2, colours.muted);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        const bool holds = fold.activity && infoOf(*fold.activity).holder == held && !std::exchange(marked, true);
        if (isOwn || holds) {
            item->setFont(0, Theme::font(13, QFont::DemiBold));
            item->setForeground(0, isOwn ? colours.accent : colours.danger);
        }
        for (const QString& frame : fold.frames) {
            auto* line = new QTreeWidgetItem(item, {frame});
            line->setFont(0, Theme::codeFont(11));
            line->setToolTip(0, plainTip(frame));
            line->setFirstColumnSpanned(true);
        }
        item->setExpanded(Theme::isPresenting() && (isOwn || holds || trace.folds.size() <= 3));
    }
}

void FailurePane::listFacts(const Aftermath& around, const QStringList& wrappers)
{
    constexpr qsizetype MostWrappers = 4;
    if (!known(m_failure))
        return;
    m_circumstances->setText(around.circumstances.text());
    clearLayout(m_facts);
    const auto addText = [this](const QString& title, const QString& text) {
        auto* line = new ElidedLabel("");
        line->setText(text);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        addFact(title, line);
    };
    if (const QString code = run().failures[m_failure].userCode; !code.isEmpty())
        addText(tr("Your code"), code);
    for (qsizetype index = 0; index < std::min(wrappers.size(), MostWrappers); ++index)
        addText(index == 0 ? tr("Wrapped in") : QString(), wrappers[index]);
    addLinks(tr("Follows from"), around.followsFrom);
    addLinks(tr("Led to"), around.ledTo);
    addLinks(tr("Other attempts"), around.otherAttempts);
}

void FailurePane::addFact(const QString& title, QWidget* value)
{
    QLabel* name = makeLabel(title, "muted");
    name->setMinimumWidth(
        std::max(Theme::px(96), QFontMetrics(Theme::font(13)).horizontalAdvance(tr("Other attempts")) + 2));
    auto* row = makeBox<QHBoxLayout>(nullptr, 0, 6);
    m_facts->addLayout(row);
    row->addWidget(name);
    row->addWidget(value, 1, qobject_cast<QLabel*>(value) != nullptr ? Qt::Alignment() : Qt::AlignLeft);
}

void FailurePane::addLinks(const QString& title, const QList<Aftermath::Link>& links)
{
    for (const Aftermath::Link& link : links) {
        QToolButton* button = makeLink(
            fontMetrics().elidedText(link.text.text(), Qt::ElideRight, Theme::px(Theme::isPresenting() ? 500 : 210)),
            this, [this, failure = link.failure] { selection().selectFailure(failure); });
        button->setObjectName("aftermath");
        button->setToolTip(plainTip(link.text.text()));
        setRole(button, "inlineLink");
        addFact(&link == links.data() ? title : QString(), button);
    }
}

} // namespace headroom
