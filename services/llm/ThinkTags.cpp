#include "services/llm/ThinkTags.h"

namespace gatehouse {
namespace {

QString withoutLeadingSpace(const QString &text)
{
    return text.sliced(std::ranges::find_if(text, [](QChar c) { return !c.isSpace(); }) - text.begin());
}

} // namespace

void ThinkTags::add(const QString &content)
{
    m_held += content;
    if (m_state == State::Start)
        readStart();
    if (m_state == State::Thinking)
        readThinking();
    if (m_state == State::AfterThinking) {
        m_held = withoutLeadingSpace(m_held);
        if (!m_held.isEmpty())
            m_state = State::Text;
    }
    if (m_state == State::Text)
        m_draft.addText(std::exchange(m_held, {}));
}

void ThinkTags::finish()
{
    if (m_state == State::Thinking)
        m_draft.addReasoning(std::exchange(m_held, {}));
    else
        m_draft.addText(std::exchange(m_held, {}));
}

void ThinkTags::readStart()
{
    const QString start = withoutLeadingSpace(m_held);
    if (start.startsWith(Open)) {
        m_held = start.sliced(Open.size());
        m_state = State::Thinking;
    } else if (!QString(Open).startsWith(start)) {
        m_state = State::Text;
    }
}

void ThinkTags::readThinking()
{
    // Models with thinking switched off still write the tags, around blank lines.
    if (m_draft.reply.reasoning.text.isEmpty())
        m_held = withoutLeadingSpace(m_held);
    if (const qsizetype end = m_held.indexOf(Close); end >= 0) {
        m_draft.addReasoning(m_held.first(end));
        m_held.remove(0, end + Close.size());
        m_state = State::AfterThinking;
        return;
    }
    const qsizetype bracket = m_held.lastIndexOf('<');
    const qsizetype certain = bracket >= 0 && Close.startsWith(m_held.sliced(bracket)) ? bracket : m_held.size();
    m_draft.addReasoning(m_held.first(certain));
    m_held.remove(0, certain);
}

} // namespace gatehouse
