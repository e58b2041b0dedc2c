#include "services/tour/TourModel.h"

#include "services/base/Wait.h"

#include <QDeadlineTimer>

namespace gatehouse {

namespace {

constexpr qsizetype CharactersPerBeat = 8;
constexpr std::chrono::milliseconds Beat(15);

class TourModel final : public ModelClient {
public:
    explicit TourModel(TourScene scene) : m_scene(scene) {}

    QString spec() const override { return tourModelSpec(m_scene); }
    qint64 contextWindow() const override { return 0; }

    Result<Reply> complete(const ModelRequest &request, const ProgressSink &progress, std::stop_token stop) override
    {
        Result<Reply> reply = scriptedReply(m_scene, request);
        if (!reply || !progress)
            return reply;
        progress(AwaitingModel{});
        for (qsizetype at = 0; at < reply->text.size(); at += CharactersPerBeat) {
            if (!Wait(stop).pause(QDeadlineTimer(Beat)))
                return failure(Error::stopped());
            progress(TextDelta{reply->text.mid(at, CharactersPerBeat)});
        }
        return reply;
    }

private:
    TourScene m_scene;
};

} // namespace

QString tourModelSpec(TourScene scene)
{
    return QString("gatehouse-tour:scripted-%1").arg(static_cast<int>(scene) + 1);
}

std::unique_ptr<ModelClient> tourModel(const QString &spec)
{
    for (const TourScene scene : {TourScene::Review, TourScene::Goal, TourScene::Sandbox}) {
        if (spec == tourModelSpec(scene))
            return std::make_unique<TourModel>(scene);
    }
    return nullptr;
}

} // namespace gatehouse
