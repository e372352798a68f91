#include "widgets/learn/Playground.h"

#include "widgets/memory/MemoryView.h"

namespace headroom {

Playground::Playground()
{
    m_selection->setAnalysis(playgroundRun());
    m_lesson->setObjectName("exerciseLesson");
    auto* card = new QFrame;
    setRole(card, "open");
    auto* text = makeBox<QVBoxLayout>(nullptr, 0, 4);
    text->addWidget(m_count);
    text->addWidget(m_task);
    text->addWidget(m_lesson);
    auto* row = makeBox<QHBoxLayout>(card, 12, 12);
    row->addLayout(text, 1);
    QPushButton* next = makeButton(tr("Next exercise"), "", this, [this] {
        m_current = (m_current + 1) % m_exercises.size();
        showExercise();
    });
    next->setObjectName("nextExercise");
    row->addWidget(next);

    auto* memory = new MemoryView(*m_selection);
    connect(memory, &MemoryView::whatIfChanged, this, [this](const Change& change) {
        m_change = change;
        showExercise();
    });
    memory->setWhatIf(true);
    auto* box = makeBox<QVBoxLayout>(this, 10, 8);
    box->addWidget(card);
    box->addWidget(memory, 1);
}

void Playground::showExercise()
{
    const Exercise& exercise = m_exercises[m_current];
    m_count->setText(tr("Exercise %1 of %2").arg(m_current + 1).arg(m_exercises.size()));
    m_task->setText(exercise.task.text());
    m_lesson->setText(exercise.isSolved(m_selection->analysis()->diagnosis.sizing.executor, m_change)
                          ? QString(u"✓ " + exercise.lesson.text())
                          : QString());
}

} // namespace headroom
