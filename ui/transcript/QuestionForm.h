#pragma once

#include "models/Question.h"
#include "ui/widgets/Panel.h"

namespace gatehouse::transcript {

class FieldEditor;

/// The agent's questions. It never takes the keyboard by itself, so it cannot swallow what someone is typing.
class QuestionForm : public Panel {
    Q_OBJECT

public:
    explicit QuestionForm(const FormRequest &request, QWidget *parent = nullptr);

signals:
    void answered(const gatehouse::FormAnswer &answer);

private:
    QLayout *createButtons();
    void submit();

    QList<FieldEditor *> m_fields;
};

} // namespace gatehouse::transcript
