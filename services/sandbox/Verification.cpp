#include "services/sandbox/Verification.h"

#include "models/Tr.h"
#include "services/base/EitherStop.h"
#include "services/sandbox/OpenSandbox.h"
#include "services/sandbox/Sandboxes.h"
#include "services/sandbox/providers/PipedProcess.h"

#include <QDir>
#include <QRandomGenerator>
#include <QThread>

namespace gatehouse {

namespace {

constexpr qint64 VerificationTtl = 600;

Result<> expectThat(bool holds, const QString &seen)
{
    return holds ? Result<>()
                 : failure(Error::Io, Tr::tr("The sandbox gave something else than it should: %1")
                                          .arg(asQuote(seen.left(200).toUtf8())));
}

class Verification {
public:
    Verification(QString provider, std::function<void(const VerifiedStep &)> report, std::stop_token stop)
        : m_name(std::move(provider)), m_report(std::move(report)), m_stop(std::move(stop))
    {
    }

    QList<VerifiedStep> run()
    {
        const Result<std::shared_ptr<OpenSandbox>> opened = create({});
        note("create", opened.map([](const auto &) {}));
        if (opened) {
            m_sandbox = *opened;
            m_provider = providerOf(m_sandbox->record()).value_or(nullptr);
        }
        if (m_provider != nullptr) {
            m_info = m_provider->describe(m_stop);
            attempt("run", &Verification::runs);
            attempt("files", &Verification::keepsBytes);
            attempt("stop", &Verification::stops);
            attempt("timeout", &Verification::timesOut);
            attempt("list", &Verification::isListed);
            attempt("extend", &Verification::extends, Capability::Extend);
            attempt("snapshot", &Verification::startsFromSnapshot, Capability::Snapshots);
        }
        for (const QString &id : std::as_const(m_made))
            note("delete", removeSandbox(id, UnreviewedWork::Discard, {}).and_then([&](const SandboxRemoval &) {
                return isGone(id);
            }));
        return m_steps;
    }

private:
    using Outcome = VerifiedStep::Outcome;

    void note(const VerifiedStep &step)
    {
        m_steps << step;
        m_report(step);
    }

    void note(const QString &name, const Result<> &result)
    {
        note({name, result ? Outcome::Passed : Outcome::Failed, result ? QString() : result.error().message});
    }

    void attempt(const QString &name, Result<> (Verification::*step)(), std::optional<Capability> needed = {})
    {
        if (needed && !m_info.can(*needed))
            note({name, Outcome::Skipped, m_info.missing.value(*needed)});
        else if (!m_stop.stop_requested())
            note(name, (this->*step)());
    }

    Result<std::shared_ptr<OpenSandbox>> create(const QString &snapshot)
    {
        SandboxRequest request{.provider = m_name, .project = QDir::currentPath()};
        request.lifetime = SandboxRecord::Lifetime::Run;
        request.ttlSeconds = VerificationTtl;
        request.snapshot = snapshot;
        return provideSandbox(request, {}, m_stop).and_then([this](const SandboxRecord &record) {
            m_made << record.id;
            return OpenSandbox::open(record.id, m_stop);
        });
    }

    QString id() const { return m_sandbox->record().id; }
    static QString purpose() { return Tr::tr("Try the provider out"); }

    /// `wanted` is the output, the errors and the exit code, parted by bars.
    Result<> prints(const OpenSandbox &sandbox, SandboxCommand command, const QByteArray &wanted) const
    {
        QByteArray output;
        QByteArray errors;
        command.output = sinkInto(output);
        command.errors = sinkInto(errors);
        command.deadline = QDeadlineTimer(std::chrono::minutes(3));
        return sandbox.stream(command, purpose(), m_stop).and_then([&](int code) {
            const QByteArray seen = output + '|' + errors + '|' + QByteArray::number(code);
            return expectThat(seen == wanted, QString::fromUtf8(seen));
        });
    }

    Result<> runs()
    {
        return prints(*m_sandbox, {.script = "printf 'é中'; sleep 1; printf late >&2; exit 7"}, "é中|late|7");
    }

    Result<> keepsBytes()
    {
        QList<quint32> words(300'000);
        QRandomGenerator::global()->fillRange(words.data(), words.size());
        const QByteArray bytes(reinterpret_cast<const char *>(words.constData()), words.size() * 4);
        return prints(*m_sandbox, {.script = "cat >bytes", .input = sourceOf(bytes)}, "||0").and_then([&] {
            return prints(*m_sandbox, {.script = "cat bytes"}, bytes + "||0");
        });
    }

    /// It never ends by itself, so its first words arrive only if output is streamed.
    Result<> stops()
    {
        std::stop_source heard;
        const EitherStop either(m_stop, heard.get_token());
        const auto stopAtOnce = [&heard](const QByteArray &) {
            heard.request_stop();
            return Result<>();
        };
        const SandboxCommand command{.script = "echo >beats; echo begun; while :; do echo >beats; sleep 0.1; done",
                                     .output = stopAtOnce,
                                     .deadline = QDeadlineTimer(std::chrono::minutes(1))};
        return endsAs(Error::Cancelled, m_sandbox->stream(command, purpose(), either.token())).and_then([this] {
            return prints(*m_sandbox, {.script = "rm beats; sleep 0.5; ls beats 2>/dev/null || echo still"},
                          "still\n||0");
        });
    }

    Result<> timesOut()
    {
        return endsAs(Error::Timeout,
                      m_sandbox->stream({.script = "sleep 300", .deadline = QDeadlineTimer(std::chrono::seconds(1))},
                                        purpose(), m_stop));
    }

    static Result<> endsAs(Error::Kind kind, const Result<int> &ended)
    {
        if (ended)
            return expectThat(false, QString::number(*ended));
        return ended.error().kind == kind ? Result<>() : failure(ended.error());
    }

    Result<> isListed()
    {
        return m_provider->list(m_stop).and_then([this](const QList<SandboxStatus> &all) {
            QStringList ids;
            for (const SandboxStatus &status : all)
                ids << status.id;
            return expectThat(ids.contains(id()), ids.join(' '));
        });
    }

    Result<> extends()
    {
        return extendSandbox(id(), 2 * VerificationTtl, m_stop)
            .and_then([this](const SandboxRecord &) { return m_provider->status(id(), m_stop); })
            .and_then([](const SandboxStatus &now) {
                return expectThat(!now.expires.isValid() ||
                                      QDateTime::currentDateTimeUtc().secsTo(now.expires) > VerificationTtl,
                                  now.expires.toString(Qt::ISODate));
            });
    }

    Result<> startsFromSnapshot()
    {
        const QString name = "verify-" + id();
        const Result<> taken = prints(*m_sandbox, {.script = "printf kept >mark"}, "||0").and_then([&] {
            return snapshotSandbox(id(), name, m_stop);
        });
        Result<> used = taken.and_then([this] { return prints(*m_sandbox, {.script = "cat mark"}, "kept||0"); })
                            .and_then([&] { return create(name); })
                            .and_then([this](const std::shared_ptr<OpenSandbox> &second) {
                                return prints(*second, {.script = "cat mark"}, "kept||0");
                            });
        // Some providers keep a snapshot for as long as a sandbox is made from it.
        if (m_made.size() > 1 && removeSandbox(m_made.last(), UnreviewedWork::Discard, {}))
            m_made.removeLast();
        const Result<> removed = removeSandboxSnapshot(m_name, name, {});
        // One whose request went unanswered may be yet to appear.
        const bool wasRefused =
            !taken &&
            !QList<Error::Kind>{Error::Network, Error::Cancelled, Error::Timeout}.contains(taken.error().kind);
        if (removed || (wasRefused && removed.error().kind == Error::NotFound))
            return used;
        const QString left = Tr::tr("The snapshot %1 may be left at %2. %3").arg(name, m_name, removed.error().message);
        return failure(Error::Io, used ? left : QString(used.error().message + ' ' + left));
    }

    /// A service may take a moment to admit it.
    Result<> isGone(const QString &sandbox) const
    {
        for (const QDeadlineTimer patience(std::chrono::minutes(1)); m_provider != nullptr;) {
            const Result<SandboxStatus> now = m_provider->status(sandbox, {});
            if (!now || now->state == SandboxStatus::State::Gone || patience.hasExpired())
                return now.and_then([](const SandboxStatus &last) {
                    return expectThat(last.state == SandboxStatus::State::Gone, last.id);
                });
            QThread::msleep(500);
        }
        return {};
    }

    QString m_name;
    std::function<void(const VerifiedStep &)> m_report;
    std::stop_token m_stop;
    std::shared_ptr<SandboxProvider> m_provider;
    ProviderInfo m_info;
    std::shared_ptr<OpenSandbox> m_sandbox;
    QStringList m_made;
    QList<VerifiedStep> m_steps;
};

} // namespace

QList<VerifiedStep> verifyProvider(const QString &provider, const std::function<void(const VerifiedStep &)> &report,
                                   const std::stop_token &stop)
{
    return Verification(provider, report, stop).run();
}

} // namespace gatehouse
