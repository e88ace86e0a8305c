# Draws the scene that bench/godot.cpp wrote to the folder in UNDERCROFT_SCENE. Prints the frames
# that it timed and the seconds of one, and leaves the picture there.
extends SceneTree

const WARM_FRAMES: int = 3
const TIMED_FRAMES: int = 4

var folder: String = OS.get_environment("UNDERCROFT_SCENE")
var textures: Dictionary = {}
var frames: int = 0
var began: int = 0


func vector(numbers: Array, at: int = 0) -> Vector3:
	return Vector3(numbers[at], numbers[at + 1], numbers[at + 2])


func colour(numbers: Array, at: int = 0) -> Color:
	var light: Vector3 = vector(numbers, at)
	return Color(pow(light.x, 1 / 2.2), pow(light.y, 1 / 2.2), pow(light.z, 1 / 2.2))


func material_of(part: Dictionary) -> SpatialMaterial:
	var material := SpatialMaterial.new()
	material.albedo_color = colour(part.colour)
	material.vertex_color_use_as_albedo = true
	material.params_specular_mode = SpatialMaterial.SPECULAR_DISABLED
	material.params_diffuse_mode = SpatialMaterial.DIFFUSE_LAMBERT
	material.emission_enabled = vector(part.emission) != Vector3.ZERO
	material.emission = colour(part.emission)
	if part.texture and not textures.has(part.texture):
		var image := Image.new()
		image.load(folder.plus_file(part.texture))
		textures[part.texture] = ImageTexture.new()
		textures[part.texture].create_from_image(image)
	material.albedo_texture = textures.get(part.texture)
	return material


func mesh_of(parts: Array) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	for part in parts:
		var surface := SurfaceTool.new()
		surface.begin(Mesh.PRIMITIVE_TRIANGLES)
		for at in range(0, part.corners.size(), 11):
			surface.add_normal(vector(part.corners, at + 3))
			surface.add_color(Color(part.corners[at + 6], part.corners[at + 7], part.corners[at + 8]))
			surface.add_uv(Vector2(part.corners[at + 9], part.corners[at + 10]))
			surface.add_vertex(vector(part.corners, at))
		surface.index()
		surface.set_material(material_of(part))
		surface.commit(mesh)
	return mesh


func add_batch(mesh: ArrayMesh, instances: Array) -> void:
	var node := MultiMeshInstance.new()
	node.multimesh = MultiMesh.new()
	node.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	node.multimesh.mesh = mesh
	node.multimesh.instance_count = instances.size()
	for index in instances.size():
		var it: Array = instances[index]
		node.multimesh.set_instance_transform(
			index, Transform(vector(it, 0), vector(it, 3), vector(it, 6), vector(it, 9)))
	root.add_child(node)


func add_camera(view: Dictionary) -> void:
	var camera := Camera.new()
	camera.fov = view.field_of_view
	camera.near = view.near
	camera.far = view.far
	camera.transform = Transform(Basis(), vector(view.position)).looking_at(
		vector(view.position) + vector(view.forward), Vector3.UP)
	camera.environment = Environment.new()
	camera.environment.ambient_light_color = Color(0.3, 0.3, 0.35)
	camera.current = true
	root.add_child(camera)


func _initialize() -> void:
	var file := File.new()
	file.open(folder.plus_file("scene.json"), File.READ)
	var scene: Dictionary = parse_json(file.get_as_text())
	var meshes: Array = []
	for parts in scene.meshes:
		meshes.append(mesh_of(parts))
	for batch in scene.batches:
		add_batch(meshes[batch.mesh], batch.instances)
	for lamp in scene.lights:
		var light := OmniLight.new()
		light.translation = vector(lamp.position)
		light.light_color = colour(lamp.colour)
		light.omni_range = lamp.radius
		root.add_child(light)
	if scene.has_sun:
		var sun := DirectionalLight.new()
		sun.rotation_degrees = Vector3(-40, 30, 0)
		root.add_child(sun)
	add_camera(scene.camera)


func _idle(_seconds: float) -> bool:
	frames += 1
	if frames == WARM_FRAMES + 1:
		began = OS.get_ticks_usec()
	if frames <= WARM_FRAMES + TIMED_FRAMES:
		return false
	print("result %d %f" % [TIMED_FRAMES, (OS.get_ticks_usec() - began) / 1e6 / TIMED_FRAMES])
	var picture: Image = root.get_texture().get_data()
	picture.flip_y()
	picture.save_png(folder.plus_file(OS.get_video_driver_name(OS.get_current_video_driver()) + ".png"))
	quit()
	return true
