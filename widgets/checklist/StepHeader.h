#pragma once

#include "model/diagnosis/Diagnosis.h"

#include <QAbstractButton>

namespace headroom {

// A step's badge, title and answer. Its state shows in the badge's sign and in words, not by colour alone.
class StepHeader : public QAbstractButton
{
    Q_OBJECT

public:
    StepHeader(int number, const Step& step, bool open, bool tried);
    QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;

    int m_number;
    Step::State m_state;
    bool m_isFolded;
    QString m_answer;
};

} // namespace headroom
