"""What a table shows, as the `Picture` that would show it again."""

from dataclasses import replace

from viewer.capture.picture import FLAT, Picture
from viewer.table.camera_line import camera_in_force, line_of, read_camera
from viewer.table.table import Table


def describe(table: Table) -> Picture:
    """The view, the camera, the arrangement and the drawings. The rest is left to the caller."""
    scene, goal, line = table.scene, table.stage.camera.goal, read_camera(table)
    picture = Picture(drawings=table.match.annotation.drawings, show=scene.arrangement)
    if table.is_flat:  # a large map's flat view zooms with the camera
        return replace(picture, view=FLAT, camera=line if line.zoom > 1 else None)
    views = {name: it for name, it in scene.viewpoints.items() if it.lens == goal.lens}
    for name, orbit in views.items():
        if line == line_of(orbit, scene.usual_view):
            is_overridden = picture.show or table.match.annotation.camera
            return replace(
                picture, view=name if is_overridden or orbit != scene.usual_view else None
            )
    return replace(picture, view=None if goal.lens == 1 else next(iter(views)), camera=line)


def describe_clip(table: Table) -> Picture:
    """Each position keeps its own drawings. An unmoved camera is left to follow the record's."""
    picture, usual = replace(describe(table), drawings=()), table.scene.usual_view
    is_unmoved = read_camera(table) == (
        camera_in_force(table.session.view) or line_of(usual, usual)
    )
    if is_unmoved and not picture.is_flat and not picture.show:
        return replace(picture, view=None, camera=None)
    return picture
