#include "services/goals/InquiryFitting.h"

#include "services/context/Excerpt.h"
#include "services/context/Tokens.h"

#include <QRegularExpression>

namespace gatehouse {
namespace {

/// Only the insides of what quoteAsData() has fenced are cut, so that no data gets out of its fence.
QString withShorterQuotes(const QString &question, qint64 tokens)
{
    static const QRegularExpression Opening("\n<([a-z]+-[0-9a-z]+)>\n");
    if (tokensOf(question) <= tokens)
        return question;
    QStringList frames;
    QStringList quotes;
    qsizetype at = 0;
    for (auto match = Opening.match(question); match.hasMatch(); match = Opening.match(question, at)) {
        const qsizetype end = question.indexOf("\n</" + match.captured(1) + ">\n", match.capturedEnd());
        if (end < 0)
            break;
        frames.append(question.sliced(at, match.capturedEnd() - at));
        quotes.append(question.sliced(match.capturedEnd(), end - match.capturedEnd()));
        at = end;
    }
    frames.append(question.sliced(at));

    // What the short quotes do not need goes to the long ones.
    QList<qint64> sizes;
    for (const QString &quote : std::as_const(quotes))
        sizes.append(tokensOf(quote));
    std::ranges::sort(sizes);
    qint64 room = tokens - tokensOf(frames.join(QString()));
    while (sizes.size() > 1 && sizes.first() <= room / sizes.size())
        room -= sizes.takeFirst();
    const qint64 share = room / std::max<qsizetype>(1, sizes.size());

    QString text = frames.takeFirst();
    for (const QString &quote : std::as_const(quotes))
        text += excerptOf(quote, share) + frames.takeFirst();
    return text;
}

void replaceText(std::shared_ptr<const Message> &message, const QString &text)
{
    if (text == message->text)
        return;
    Message changed = *message;
    changed.text = text;
    message = std::make_shared<const Message>(std::move(changed));
}

} // namespace

ModelRequest fittedInquiry(ModelRequest request, qint64 window)
{
    History &history = request.history;
    replaceText(history.first(), withShorterQuotes(history.first()->text, window * 2 / 5));
    for (std::shared_ptr<const Message> &message : history) {
        if (message->role == Message::Role::Tool)
            replaceText(message, excerptOf(message->text, resultLimit(window)));
    }

    qint64 excess = tokensOf(request) - (window * 4 / 5);
    for (qsizetype at = 1; excess > 0 && at < history.size() - 1; ++at) {
        if (history.at(at)->role != Message::Role::Tool)
            continue;
        excess -= tokensOf(*history.at(at));
        replaceText(history[at], "[Left out for lack of room. Read it again if you need it.]");
        excess += tokensOf(*history.at(at));
    }
    while (history.size() > 1 && (excess > 0 || history.at(1)->role == Message::Role::Tool))
        excess -= tokensOf(*history.takeAt(1));
    return request;
}

} // namespace gatehouse
