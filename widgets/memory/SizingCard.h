#pragma once

#include "model/sizing/WhatIf.h"
#include "widgets/common/Controls.h"

namespace headroom {

// How much a process needs and, once a setting is changed, whether that would fit.
class SizingCard : public QFrame
{
    Q_OBJECT

public:
    SizingCard();
    void setAnswer(const ProcessSizing& sizing, const Trial* trial);

signals:
    void proposed();

private:
    QLabel* m_lead = makeParagraph({}, "strong");
    QLabel* m_detail = makeParagraph({});
    QPushButton* m_propose;
};

} // namespace headroom
