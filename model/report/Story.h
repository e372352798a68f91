#pragma once

#include "model/analysis/Comparison.h"
#include "model/history/History.h"
#include "model/review/Notes.h"

namespace headroom {

// What fills the screen in a scene. From Failure to Settings, these are the tabs in their order.
enum class Picture : quint8 {
    Failure,
    Log,
    OverTime,
    Stages,
    Plan,
    Stream,
    Tasks,
    Executors,
    Cache,
    Settings,
    Timeline,
    Histogram,
    Container,
    Checklist,
    Conclusion,
    Fix,
    History,
    Rerun
};

QString idOf(Picture picture);
std::optional<Picture> pictureNamed(const QString& id);

// One sentence and one picture of an incident review.
struct Scene {
    // Positions in the run. With nothing set, the scene shows the first failure.
    struct Place {
        qint32 stage = Unknown;
        qint32 task = Unknown;
        Millis from = Unknown;
        Millis to = Unknown;
        LineRef line = {};
        qint32 executor = Unknown;
        qint32 query = Unknown;
    };

    Picture picture = Picture::Timeline;
    Phrase title;
    Phrase point; // what the room should take from it
    Place place = {};
    QString noteKey = {}; // of the note that added it

    // The key of the note that takes it out of the story.
    QString droppingKey() const;
};

// `history` is that of the run's job, if other runs of it are open.
QList<Scene> storyOf(const Analysis& analysis, const Notes& notes, const Comparison* comparison,
                     const JobHistory* history);

// The key of the note that adds a scene; its text is the sentence.
QString keyOfNewScene(const Run& run, const Notes& notes, Picture picture, const Scene::Place& place);
QStringList droppedScenesIn(const Notes& notes);

} // namespace headroom
