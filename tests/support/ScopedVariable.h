#pragma once

#include <QString>

namespace gatehouse::test {

/// Sets an environment variable while it lives.
class ScopedVariable {
public:
    ScopedVariable(QByteArray name, const QString &value)
        : m_name(std::move(name)),
          m_wasSet(qEnvironmentVariableIsSet(m_name.constData())),
          m_earlier(qgetenv(m_name.constData()))
    {
        qputenv(m_name.constData(), value.toUtf8());
    }

    ~ScopedVariable()
    {
        if (m_wasSet)
            qputenv(m_name.constData(), m_earlier);
        else
            qunsetenv(m_name.constData());
    }

    Q_DISABLE_COPY_MOVE(ScopedVariable)

private:
    QByteArray m_name;
    bool m_wasSet;
    QByteArray m_earlier;
};

} // namespace gatehouse::test
