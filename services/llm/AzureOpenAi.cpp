// Azure OpenAI: either of OpenAI's protocols, at other addresses and with another header. A model is a deployment.

#include "services/base/Json.h"
#include "services/llm/Protocol.h"

#include <QUrlQuery>

namespace gatehouse {
namespace {

class AzureOpenAi : public Protocol {
public:
    explicit AzureOpenAi(const Protocol &inner) : m_inner(inner) {}

    QUrl chatUrl(const QUrl &base, const QString &model) const override
    {
        // The versions that are dates have the older addresses.
        const bool isDated = QUrlQuery(base).queryItemValue("api-version").startsWith("20");
        if (!isDated)
            return m_inner.chatUrl(withPath(apiRoot(base), "/v1"), model);
        const bool namesDeployment = &m_inner == &openAiChat();
        return m_inner.chatUrl(namesDeployment ? withPath(apiRoot(base), "/deployments/" + model) : apiRoot(base),
                               model);
    }

    /// The list of models has all that could be deployed. Only this old version lists what has been.
    QUrl modelsUrl(const QUrl &base) const override
    {
        QUrl url = withPath(apiRoot(base), "/deployments");
        url.setQuery("api-version=2022-12-01");
        return url;
    }

    HttpHeaders headers(const QByteArray &key) const override
    {
        const bool isEntraToken = key.startsWith("eyJ") && key.count('.') == 2;
        return isEntraToken || key.isEmpty() ? m_inner.headers(key) : HttpHeaders{{"api-key", key}};
    }

    QByteArray writeMessage(const Message &message, const MessageSetting &setting) const override
    {
        return m_inner.writeMessage(message, setting);
    }

    Json options(const ModelRequest &request, const QString &model, bool forceTool) const override
    {
        return m_inner.options(request, model, forceTool);
    }

    Json effortOptions(const QString &level, const ModelSpec &to) const override
    {
        return m_inner.effortOptions(level, to);
    }

    Json placeParameters(const Json &parameters) const override { return m_inner.placeParameters(parameters); }

    void writeConversation(QByteArray &body, const ModelRequest &request,
                           const QList<WireMessage> &messages) const override
    {
        m_inner.writeConversation(body, request, messages);
    }

    std::unique_ptr<ReplyReader> makeReader(ReplyDraft &draft) const override { return m_inner.makeReader(draft); }

private:
    /// The portal shows the bare endpoint in one place, and a deployment's whole address in another.
    static QUrl apiRoot(QUrl base)
    {
        const QString path = base.path() + '/';
        const qsizetype at = path.indexOf("/openai/");
        base.setPath((at < 0 ? base.path() : path.left(at)) + "/openai");
        return base;
    }

    const Protocol &m_inner;
};

} // namespace

const Protocol &azureChat()
{
    static const AzureOpenAi protocol(openAiChat());
    return protocol;
}

const Protocol &azureResponses()
{
    static const AzureOpenAi protocol(openAiResponses());
    return protocol;
}

} // namespace gatehouse
