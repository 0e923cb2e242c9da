"""The 3D stage that every scene plays on: engine, camera, materials, picking and animation."""
