#include "services/cost/Budget.h"

#include "models/Tr.h"
#include "services/cost/Bill.h"
#include "services/cost/Prices.h"

#include <cmath>

namespace gatehouse {
namespace {

class BudgetedModel : public ModelClient {
public:
    BudgetedModel(std::unique_ptr<ModelClient> model, const Tariff &tariff, const ModelChoice &choice)
        : m_model(std::move(model)), m_tariff(tariff), m_budget(choice.budget), m_mayExceed(choice.mayExceedCap)
    {
    }

    QString spec() const override { return m_model->spec(); }
    qint64 contextWindow() const override { return m_model->contextWindow(); }

    Result<Reply> complete(const ModelRequest &request, const ProgressSink &progress, std::stop_token stop) override
    {
        if (const Result<> admitted = m_mayExceed ? Result<>() : m_budget->admit(); !admitted)
            return failure(admitted.error());
        if (m_wasUncounted && !m_mayExceed)
            return failure(Error::Invalid, uncounted());
        Result<Reply> reply = m_model->complete(request, progress, stop);
        if (reply) {
            m_budget->charge(m_tariff.costOf(reply->usage, true));
            m_wasUncounted = reply->usage == Usage();
        }
        return reply;
    }

    QStringList takeWarnings() override
    {
        return m_model->takeWarnings() + (m_wasUncounted ? QStringList{uncounted()} : QStringList());
    }

private:
    QString uncounted() const
    {
        return Tr::tr("%1 does not say how many tokens it used, so the cap on cost cannot be kept. Choose another "
                      "model, or remove the cap.")
            .arg(spec());
    }

    std::unique_ptr<ModelClient> m_model;
    Tariff m_tariff;
    std::shared_ptr<Budget> m_budget;
    bool m_mayExceed;
    bool m_wasUncounted = false;
};

} // namespace

Result<std::shared_ptr<Budget>> Budget::open(std::optional<double> cap, const ThreadInfo &thread,
                                             const ThreadStore &store, const Config &config, bool headless)
{
    if (!cap || !std::isfinite(*cap))
        return nullptr;
    return billOf(thread, store, config).map([dollars = *cap, headless](const Bill &bill) {
        return std::make_shared<Budget>(dollars, bill.knownCost(), headless);
    });
}

Result<> Budget::admit()
{
    if (m_spent < m_cap)
        return {};
    m_hasRefused = true;
    return failure(refusal());
}

Result<TurnEnded> Budget::explain(Result<TurnEnded> ending) const
{
    const bool stands = ending ? !ending->error : ending.error().kind != Error::Quota;
    if (!m_hasRefused || stands)
        return ending;
    return TurnEnded{TurnEnded::Reason::StepLimit, refusal()};
}

Error Budget::refusal() const
{
    const QString sentence =
        m_headless ? Tr::tr("This thread has cost %1, and its cap is %2. To go on, use -r with a higher --max-cost.")
                   : Tr::tr("This thread has cost %1, and its cap is %2. To go on, raise it with /cost DOLLARS, or as "
                            "models.max_cost in config.toml.");
    return {Error::Quota, sentence.arg(formatDollars(m_spent), formatDollars(m_cap))};
}

Result<std::unique_ptr<ModelClient>> underBudget(std::unique_ptr<ModelClient> client, const ModelChoice &choice,
                                                 const Config &config)
{
    const QString spec = client->spec();
    if (const std::optional<Tariff> tariff = findTariff(spec, config))
        return std::make_unique<BudgetedModel>(std::move(client), *tariff, choice);
    // LiteLLM and Ollama's cloud models hand their requests on to services that charge for them.
    const QString name = spec.section(':', 0, 0);
    if (const Result<Provider> provider = findProvider(name, config);
        provider && provider->local && name != "litellm" && !spec.endsWith("cloud"))
        return client;
    return failure(Error::Invalid,
                   Tr::tr("The price of %1 is unknown, so the cap on cost cannot be kept. Set \"input\" "
                          "and \"output\" under [models.providers.%2.prices] in %3, or remove the cap.")
                       .arg(spec, name, configFile()));
}

} // namespace gatehouse
