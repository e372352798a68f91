#include "widgets/history/RunList.h"

#include "model/report/HistoryReport.h"
#include "widgets/tables/TableView.h"

#include <QLineEdit>

namespace headroom {

RunList::RunList()
    : m_table(new TableView(tr("Applications"))),
      m_toHistory(makeLink(tr("History by job"), this, [this] { emit historyWanted(); }))
{
    m_toHistory->setObjectName("history");
    auto* filter = new QLineEdit;
    filter->setAccessibleName(tr("Filter"));
    filter->setPlaceholderText(filter->accessibleName());
    auto* top = makeBox<QHBoxLayout>(nullptr, 0, 12);
    top->addWidget(m_title);
    top->addWidget(makeLabel(tr("Click one to open it."), "muted"), 3);
    top->addWidget(m_toHistory);
    top->addWidget(filter, 1);
    auto* card = new QFrame;
    setRole(card, "card");
    auto* box = makeBox<QVBoxLayout>(card, 14, 8);
    box->addLayout(top);
    box->addWidget(m_table);
    makeBox<QVBoxLayout>(this, 10, 0)->addWidget(card);
    setFocusProxy(m_table);

    connect(filter, &QLineEdit::textChanged, &m_table->rows(), &TableModel::setFilter);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(m_table, signal, this, [this](const QModelIndex& index) {
            if (!m_runs.isEmpty() && isVisible())
                emit runChosen(*m_runs[m_table->rows().itemAt(index.row())]);
        });
}

void RunList::setRuns(const std::shared_ptr<const History>& history)
{
    m_history = history;
    m_runs = runsByUrgency(*history);
    Table table = Table::ofText(runTable(m_runs));
    table.tone = [history, runs = m_runs](qint32 item) {
        return runs[item]->boundary != Boundary::None ? Table::Tone::Normal : Table::Tone::Quiet;
    };
    m_table->rows().setTable(table);
    m_title->setText(tr("%Ln application(s)", nullptr, int(m_runs.size())));
    m_toHistory->show();
}

void RunList::setFound(const QList<Identity>& found)
{
    QList<QStringList> rows = runTable({});
    for (const Identity& identity : found)
        rows += {Redactor().apply(identity.name), Format::dateTime(identity.start, 0), {}, tr("Reading…")};
    m_table->rows().setTable(Table::ofText(rows));
    m_title->setText(tr("%Ln application(s)", nullptr, int(found.size())));
    m_runs.clear();
    m_toHistory->hide();
}

} // namespace headroom
