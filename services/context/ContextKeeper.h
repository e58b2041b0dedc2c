#pragma once

#include "services/agent/TurnContext.h"
#include "services/context/ContextView.h"
#include "services/context/WindowSize.h"

namespace gatehouse {

/// Makes one agent's requests, and keeps them within its model's window.
class ContextKeeper {
public:
    /// `statedWindow` is that of the model `spec`, or 0.
    ContextKeeper(TurnContext &turn, SystemPrompt prompt, QString spec, qint64 statedWindow);

    /// In tokens; 0 if unknown.
    qint64 window() const { return m_window.known(); }
    ContextUse measure();

    /// Asks for the next reply. It compacts first if the window is nearly full, and again if the server says so.
    Result<Reply> complete(ModelClient &model, const ProgressSink &progress);
    /// At the user's request.
    Result<> compactNow(const QString &instructions);

private:
    struct Wish {
        bool byRequest = false;
        QString instructions;
    };

    const ContextRecord &record() const { return m_turn.journal.conversation().context(); }
    SystemPrompt currentPrompt() const;
    ContextUse measure(ContextView &view, const ContextRecord &record) const;
    Result<> tellMode();
    Result<> makeRoom(bool wasRefused);
    qsizetype chooseCut(qint64 room, bool keepsLittle) const;
    Result<> compact(qsizetype cut, const Wish &wish);
    Result<Compacted> summarise(qsizetype cut, const Wish &wish);
    Error explainOverflow(const Error &refusal);

    TurnContext &m_turn;
    SystemPrompt m_prompt;
    QString m_spec;
    WindowSize m_window;
    ContextView m_view;
    Mode m_firstMode;
    Mode m_toldMode;
};

} // namespace gatehouse
